-- A store of format 1, dumped. Every later version must open it: never edit this file.
PRAGMA application_id = 944797050;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE records (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        finished TEXT NOT NULL,
        size TEXT NOT NULL,
        level TEXT NOT NULL,
        millis INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        best INTEGER,
        aids TEXT NOT NULL,
        daily TEXT,
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        average5 INTEGER,
        average12 INTEGER
    );
INSERT INTO "records" VALUES(1,'85776e9add84f39e71545a137a1d5006','2027-03-14 15:09:26','3x3','Easy',700,8,8,'',NULL,'{"start": "2 3 6/1 0 4/7 5 8", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["R", 0, false], ["U", 100, false], ["L", 200, false], ["L", 300, false], ["D", 400, false], ["R", 500, false], ["D", 600, false], ["R", 700, false]], "cursor": 8, "millis": 700, "level": "Easy", "best": 8, "daily": null, "aids": [], "record": "85776e9add84f39e71545a137a1d5006"}',1,NULL,NULL);
INSERT INTO "records" VALUES(2,'247a8333f7b0b7d2cda8056c3d15eef7','2027-03-14 15:09:26','3x3','Easy',1400,8,8,'',NULL,'{"start": "2 4 3/1 6 8/7 5 0", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["U", 0, false], ["L", 200, false], ["U", 400, false], ["L", 600, false], ["D", 800, false], ["R", 1000, false], ["D", 1200, false], ["R", 1400, false]], "cursor": 8, "millis": 1400, "level": "Easy", "best": 8, "daily": null, "aids": [], "record": "247a8333f7b0b7d2cda8056c3d15eef7"}',2,NULL,NULL);
INSERT INTO "records" VALUES(3,'cc45782198a6416d1775336d71eacd05','2027-03-14 15:09:26','3x3','Easy',2100,8,8,'',NULL,'{"start": "4 1 3/7 0 5/8 2 6", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["D", 0, false], ["L", 300, false], ["U", 600, false], ["U", 900, false], ["R", 1200, false], ["D", 1500, false], ["R", 1800, false], ["D", 2100, false]], "cursor": 8, "millis": 2100, "level": "Easy", "best": 8, "daily": null, "aids": [], "record": "cc45782198a6416d1775336d71eacd05"}',3,NULL,NULL);
INSERT INTO "records" VALUES(4,'d450fe4aec4f217bb306d1a8e5eeac76','2027-03-14 15:09:26','3x3','Easy',2800,8,8,'',NULL,'{"start": "2 3 6/1 0 5/4 7 8", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["R", 0, false], ["U", 400, false], ["L", 800, false], ["L", 1200, false], ["D", 1600, false], ["D", 2000, false], ["R", 2400, false], ["R", 2800, false]], "cursor": 8, "millis": 2800, "level": "Easy", "best": 8, "daily": null, "aids": [], "record": "d450fe4aec4f217bb306d1a8e5eeac76"}',4,NULL,NULL);
INSERT INTO "records" VALUES(5,'5b7c709acb175a5afb82860deabca8d0','2027-03-14 15:09:26','3x3','Easy',3500,8,8,'',NULL,'{"start": "4 1 2/7 0 3/8 5 6", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["D", 0, false], ["L", 500, false], ["U", 1000, false], ["U", 1500, false], ["R", 2000, false], ["R", 2500, false], ["D", 3000, false], ["D", 3500, false]], "cursor": 8, "millis": 3500, "level": "Easy", "best": 8, "daily": null, "aids": [], "record": "5b7c709acb175a5afb82860deabca8d0"}',5,2100,NULL);
INSERT INTO "records" VALUES(6,'1d878f9f9cdf5a865306f3f515166570','2027-03-14 15:09:26','3x3','Daily',2100,22,22,'','2027-03-14','{"start": "2 1 5/6 0 8/4 7 3", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["U", 0, false], ["L", 100, false], ["D", 200, false], ["R", 300, false], ["R", 400, false], ["U", 500, false], ["L", 600, false], ["L", 700, false], ["D", 800, false], ["D", 900, false], ["R", 1000, false], ["U", 1100, false], ["R", 1200, false], ["D", 1300, false], ["L", 1400, false], ["U", 1500, false], ["U", 1600, false], ["R", 1700, false], ["D", 1800, false], ["L", 1900, false], ["D", 2000, false], ["R", 2100, false]], "cursor": 22, "millis": 2100, "level": "Daily", "best": 22, "daily": "2027-03-14", "aids": [], "record": "1d878f9f9cdf5a865306f3f515166570"}',1,NULL,NULL);
INSERT INTO "records" VALUES(7,'55d44936a1515607964a870c7c879b74','2027-03-14 15:09:26','3x3','Custom',0,1,1,'hand-made hinted',NULL,'{"start": "1 2 3/4 5 6/7 0 8", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["R", 0, true]], "cursor": 1, "millis": 0, "level": "Custom", "best": 1, "daily": null, "aids": ["hand-made", "hinted"], "record": "55d44936a1515607964a870c7c879b74"}',1,NULL,NULL);
CREATE TABLE state (key TEXT PRIMARY KEY, value NOT NULL);
INSERT INTO "state" VALUES('dailies','["2027-03-14 2 1 5/6 0 8/4 7 3"]');
INSERT INTO "state" VALUES('level','"Easy"');
INSERT INTO "state" VALUES('previous','{"start": "4 1 2/5 8 3/0 7 6", "goal": "1 2 3/4 5 6/7 8 0", "turns": [["R", 0, false]], "cursor": 1, "millis": 0, "level": "Easy", "best": 8, "daily": null, "aids": [], "record": null}');
INSERT INTO "state" VALUES('theme','"light"');
INSERT INTO "state" VALUES('photo',X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080008000803012200021101031101FFC4001500010100000000000000000000000000000006FFC40014100100000000000000000000000000000000FFC4001501010100000000000000000000000000000607FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F008B0065717FFFD9');
INSERT INTO "state" VALUES('picture','"own"');
INSERT INTO "state" VALUES('game','{"start": "1 7 6 3/5 10 2 4/9 11 0 8/13 14 15 12", "goal": "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", "turns": [["L", 0, false], ["U", 1000, false], ["U", 2000, false]], "cursor": 2, "millis": 3000, "level": "Easy", "best": 12, "daily": null, "aids": [], "record": null}');
CREATE UNIQUE INDEX in_order ON records (size, level, number);
CREATE INDEX by_number ON records (size, level, number) WHERE aids = '';
CREATE INDEX by_millis ON records (size, level, millis) WHERE aids = '';
CREATE INDEX by_moves ON records (size, level, moves) WHERE aids = '';
CREATE INDEX by_average5 ON records (size, level, average5) WHERE aids = '';
CREATE INDEX by_average12 ON records (size, level, average12) WHERE aids = '';
CREATE INDEX by_daily ON records (size, level, daily) WHERE aids = '';
COMMIT;
