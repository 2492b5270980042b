"""Pictures of the model that screens put together."""
