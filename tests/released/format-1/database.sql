BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE contents (
	hash VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "contents" VALUES('b363c33c3ba6752a347768a17038b54b031724273cf25927f08081dcd9f01d5b','{"board":{"edge_spaces":10,"middle_spaces":4,"red_lines":["1-2","3-4","5-6","7-8","9-10"],"yellow_lines":["2-3","4-5","6-7","8-9","1-10","11-12","12-13","13-14","11-14","1-11","2-11","3-11","3-12","4-12","5-12","6-13","7-13","8-13","8-14","9-14","10-14"]},"die":{"faces":["hole1","comet1","2","hole2","comet2","2"]},"game":"sos","format":1}');
INSERT INTO "contents" VALUES('62c8714565a045a26d895f44b445de95f6ee01a1ee6d9b28710d8b4048b105cd','{"game":"space-race","format":1}');
INSERT INTO "contents" VALUES('fcd7aabb81101bf3349f33117d163d609ea7772b351aac63e41c8644c67a9134','{"game":"star-count","format":1}');
INSERT INTO "contents" VALUES('f93fb488114f732d8e1489a9e082d7dc7dcdc301be67325e90604266e72f50c9','{"game":"rocket-roll","format":1}');
INSERT INTO "contents" VALUES('02b960b2eed894505c8f200687fa671cb8a99431a15bd9221496583c131a04ea','{"game":"flip-out","format":1}');
CREATE TABLE entries (
	code VARCHAR(16) NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('67T7XT',1,'{"ms":0,"change":{"type":"opened","seats":[{"name":"Zoë","avatar":"fox","holder":"f4ee3eebd45a450d22f0b30d582669e2","handicap":{"tumble_ms":null,"reach_ms":0}},{"handicap":{"tumble_ms":null,"reach_ms":0}}],"standings":[{"role":"host","holder":"f4ee3eebd45a450d22f0b30d582669e2"}],"moves":[]}}');
INSERT INTO "entries" VALUES('67T7XT',2,'{"ms":4,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"aef65479952e66fd9b2d365edf9ef766"}}}');
INSERT INTO "entries" VALUES('67T7XT',3,'{"ms":9,"change":{"type":"moved","moves":[[0,"flip"],[null,"token 5"]]},"request":["f4ee3eebd45a450d22f0b30d582669e2",24]}');
INSERT INTO "entries" VALUES('67T7XT',4,'{"ms":11,"change":{"type":"moved","moves":[[0,"roll 1234"],[null,"die 4"],[null,"die 6"],[null,"die 1"],[null,"die 6"]]},"request":["f4ee3eebd45a450d22f0b30d582669e2",25]}');
INSERT INTO "entries" VALUES('67T7XT',5,'{"ms":13,"change":{"type":"paused"},"request":["f4ee3eebd45a450d22f0b30d582669e2",26]}');
INSERT INTO "entries" VALUES('67T7XT',6,'{"ms":14,"change":{"type":"resumed"},"request":["f4ee3eebd45a450d22f0b30d582669e2",27]}');
INSERT INTO "entries" VALUES('67T7XT',7,'{"ms":16,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"f4ee3eebd45a450d22f0b30d582669e2"}},"request":["f4ee3eebd45a450d22f0b30d582669e2",28]}');
INSERT INTO "entries" VALUES('67T7XT',8,'{"ms":18,"change":{"type":"ended"},"request":["f4ee3eebd45a450d22f0b30d582669e2",29]}');
INSERT INTO "entries" VALUES('67T7XT',9,'{"ms":21,"change":{"type":"rematched","code":"C6799M"},"request":["f4ee3eebd45a450d22f0b30d582669e2",30]}');
INSERT INTO "entries" VALUES('8XW7J9',1,'{"ms":0,"change":{"type":"opened","seats":[{"name":"Zoë","avatar":"fox","holder":"e39626ea398e750e6be7a6717d79b55e","handicap":{"tumble_ms":null,"reach_ms":0}},{"handicap":{"tumble_ms":null,"reach_ms":0}}],"standings":[{"role":"host","holder":"e39626ea398e750e6be7a6717d79b55e"}],"moves":[[null,"place A 6"],[null,"place B 10"],[null,"place C 3"],[null,"place D 7"],[null,"place E 9"],[null,"place F 1"],[null,"place G 8"],[null,"place hole 5"],[null,"draw EF"],[null,"draw DG"]]}}');
INSERT INTO "entries" VALUES('8XW7J9',2,'{"ms":14,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"f36fe3140d58e04a507511e666aac325"}}}');
INSERT INTO "entries" VALUES('8XW7J9',3,'{"ms":16,"change":{"type":"moved","moves":[[0,"roll"],[null,"die 2"]]},"request":["e39626ea398e750e6be7a6717d79b55e",0]}');
INSERT INTO "entries" VALUES('8XW7J9',4,'{"ms":19,"change":{"type":"moved","moves":[[0,"move A 7"]]},"request":["e39626ea398e750e6be7a6717d79b55e",1]}');
INSERT INTO "entries" VALUES('8XW7J9',5,'{"ms":21,"change":{"type":"rewound"},"request":["e39626ea398e750e6be7a6717d79b55e",2]}');
INSERT INTO "entries" VALUES('8XW7J9',6,'{"ms":23,"change":{"type":"moved","moves":[[0,"move A 7"]]},"request":["e39626ea398e750e6be7a6717d79b55e",3]}');
INSERT INTO "entries" VALUES('8XW7J9',7,'{"ms":25,"change":{"type":"paused"},"request":["e39626ea398e750e6be7a6717d79b55e",4]}');
INSERT INTO "entries" VALUES('8XW7J9',8,'{"ms":26,"change":{"type":"resumed"},"request":["e39626ea398e750e6be7a6717d79b55e",5]}');
INSERT INTO "entries" VALUES('8XW7J9',9,'{"ms":28,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"e39626ea398e750e6be7a6717d79b55e"}},"request":["e39626ea398e750e6be7a6717d79b55e",6]}');
INSERT INTO "entries" VALUES('C6799M',1,'{"ms":0,"change":{"type":"opened","seats":[{"name":"Zoë","avatar":"fox","holder":"f4ee3eebd45a450d22f0b30d582669e2","handicap":{"tumble_ms":null,"reach_ms":0}},{"name":"Owl","avatar":"owl","holder":"f4ee3eebd45a450d22f0b30d582669e2","handicap":{"tumble_ms":null,"reach_ms":0}}],"standings":[{"role":"host","holder":"f4ee3eebd45a450d22f0b30d582669e2"}],"moves":[]}}');
INSERT INTO "entries" VALUES('J9X6FP',1,'{"ms":0,"change":{"type":"opened","seats":[{"name":"Zoë","avatar":"fox","holder":"0eadd987c35d9fb500968eb1ae10485a","handicap":{"tumble_ms":null,"reach_ms":0}},{"handicap":{"tumble_ms":null,"reach_ms":0}}],"standings":[{"role":"host","holder":"0eadd987c35d9fb500968eb1ae10485a"}],"moves":[]}}');
INSERT INTO "entries" VALUES('J9X6FP',2,'{"ms":4,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"2a05ddc5cbb46003178065e270ad9d79"}}}');
INSERT INTO "entries" VALUES('J9X6FP',3,'{"ms":6,"change":{"type":"moved","moves":[[0,"start"]]},"request":["0eadd987c35d9fb500968eb1ae10485a",14]}');
INSERT INTO "entries" VALUES('J9X6FP',4,'{"ms":8,"change":{"type":"moved","moves":[[0,"roll 1234"],[null,"die 5"],[null,"die 2"],[null,"die 2"],[null,"die 6"]]},"request":["0eadd987c35d9fb500968eb1ae10485a",15]}');
INSERT INTO "entries" VALUES('J9X6FP',5,'{"ms":10,"change":{"type":"paused"},"request":["0eadd987c35d9fb500968eb1ae10485a",16]}');
INSERT INTO "entries" VALUES('J9X6FP',6,'{"ms":11,"change":{"type":"resumed"},"request":["0eadd987c35d9fb500968eb1ae10485a",17]}');
INSERT INTO "entries" VALUES('J9X6FP',7,'{"ms":13,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"0eadd987c35d9fb500968eb1ae10485a"}},"request":["0eadd987c35d9fb500968eb1ae10485a",18]}');
INSERT INTO "entries" VALUES('K979JX',1,'{"ms":0,"change":{"type":"opened","seats":[{"name":"Zoë","avatar":"fox","holder":"361df6fe5d8126b7a5974fdb95b775f9","handicap":{"tumble_ms":null,"reach_ms":0}},{"handicap":{"tumble_ms":null,"reach_ms":0}}],"standings":[{"role":"host","holder":"361df6fe5d8126b7a5974fdb95b775f9"}],"moves":[]}}');
INSERT INTO "entries" VALUES('K979JX',2,'{"ms":4,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"c0202b30174e2861c50a75901d618ad9"}}}');
INSERT INTO "entries" VALUES('K979JX',3,'{"ms":6,"change":{"type":"moved","moves":[[0,"start"]]},"request":["361df6fe5d8126b7a5974fdb95b775f9",7]}');
INSERT INTO "entries" VALUES('K979JX',4,'{"ms":8,"change":{"type":"moved","moves":[[0,"roll 1234"],[null,"die 5"],[null,"die 1"],[null,"die 5"],[null,"die 1"]]},"request":["361df6fe5d8126b7a5974fdb95b775f9",8]}');
INSERT INTO "entries" VALUES('K979JX',5,'{"ms":10,"change":{"type":"invited","secret":"292dc87c1b7bd63fac51b5566a9c5e76","to":"station"}}');
INSERT INTO "entries" VALUES('K979JX',6,'{"ms":11,"change":{"type":"appointed","standing":{"role":"station","holder":"420642444d2342ea04bf1a38489504cd"}}}');
INSERT INTO "entries" VALUES('K979JX',7,'{"ms":12,"change":{"type":"dismissed","role":"station"},"request":["361df6fe5d8126b7a5974fdb95b775f9",9]}');
INSERT INTO "entries" VALUES('K979JX',8,'{"ms":14,"change":{"type":"handicapped","seat":1,"handicap":{"tumble_ms":1300,"reach_ms":350}},"request":["361df6fe5d8126b7a5974fdb95b775f9",10]}');
INSERT INTO "entries" VALUES('K979JX',9,'{"ms":15,"change":{"type":"paused"},"request":["361df6fe5d8126b7a5974fdb95b775f9",11]}');
INSERT INTO "entries" VALUES('K979JX',10,'{"ms":17,"change":{"type":"resumed"},"request":["361df6fe5d8126b7a5974fdb95b775f9",12]}');
INSERT INTO "entries" VALUES('K979JX',11,'{"ms":18,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"361df6fe5d8126b7a5974fdb95b775f9"}},"request":["361df6fe5d8126b7a5974fdb95b775f9",13]}');
INSERT INTO "entries" VALUES('KV9FD8',1,'{"ms":0,"change":{"type":"opened","seats":[{"name":"Zoë","avatar":"fox","holder":"85a243c464f9a643c436bb4a06c4e31e","handicap":{"tumble_ms":null,"reach_ms":0}},{"handicap":{"tumble_ms":null,"reach_ms":0}}],"standings":[{"role":"host","holder":"85a243c464f9a643c436bb4a06c4e31e"}],"moves":[]}}');
INSERT INTO "entries" VALUES('KV9FD8',2,'{"ms":3,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"e03217e42c016a355a27f0bc942913c2"}}}');
INSERT INTO "entries" VALUES('KV9FD8',3,'{"ms":5,"change":{"type":"moved","moves":[[0,"start"]]},"request":["85a243c464f9a643c436bb4a06c4e31e",19]}');
INSERT INTO "entries" VALUES('KV9FD8',4,'{"ms":7,"change":{"type":"moved","moves":[[0,"roll 1234"],[null,"die 4"],[null,"die 4"],[null,"die 6"],[null,"die 2"]]},"request":["85a243c464f9a643c436bb4a06c4e31e",20]}');
INSERT INTO "entries" VALUES('KV9FD8',5,'{"ms":9,"change":{"type":"paused"},"request":["85a243c464f9a643c436bb4a06c4e31e",21]}');
INSERT INTO "entries" VALUES('KV9FD8',6,'{"ms":11,"change":{"type":"resumed"},"request":["85a243c464f9a643c436bb4a06c4e31e",22]}');
INSERT INTO "entries" VALUES('KV9FD8',7,'{"ms":12,"change":{"type":"seated","seat":1,"occupant":{"name":"Owl","avatar":"owl","holder":"85a243c464f9a643c436bb4a06c4e31e"}},"request":["85a243c464f9a643c436bb4a06c4e31e",23]}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	setup TEXT NOT NULL, 
	content_hash VARCHAR(64) NOT NULL, 
	created_ms BIGINT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(content_hash) REFERENCES contents (hash)
);
INSERT INTO "tables" VALUES('8XW7J9','{"format":1,"game":"sos","rules_version":1,"players":2,"options":{},"settings":{"bot_pause_ms":1200,"tumble_ms":0,"countdown_ms":0,"lag_credit_ms":250},"created_ms":1798180386545}','b363c33c3ba6752a347768a17038b54b031724273cf25927f08081dcd9f01d5b',1798180386545);
INSERT INTO "tables" VALUES('K979JX','{"format":1,"game":"space-race","rules_version":1,"players":2,"options":{"variant":"dash","strides":0},"settings":{"bot_pause_ms":1200,"tumble_ms":0,"countdown_ms":0,"lag_credit_ms":250},"created_ms":1798180386575}','62c8714565a045a26d895f44b445de95f6ee01a1ee6d9b28710d8b4048b105cd',1798180386575);
INSERT INTO "tables" VALUES('J9X6FP','{"format":1,"game":"star-count","rules_version":1,"players":2,"options":{"order":"any","wins":1},"settings":{"bot_pause_ms":1200,"tumble_ms":0,"countdown_ms":0,"lag_credit_ms":250},"created_ms":1798180386595}','fcd7aabb81101bf3349f33117d163d609ea7772b351aac63e41c8644c67a9134',1798180386595);
INSERT INTO "tables" VALUES('KV9FD8','{"format":1,"game":"rocket-roll","rules_version":1,"players":2,"options":{},"settings":{"bot_pause_ms":1200,"tumble_ms":0,"countdown_ms":0,"lag_credit_ms":250},"created_ms":1798180386610}','f93fb488114f732d8e1489a9e082d7dc7dcdc301be67325e90604266e72f50c9',1798180386610);
INSERT INTO "tables" VALUES('67T7XT','{"format":1,"game":"flip-out","rules_version":1,"players":2,"options":{},"settings":{"bot_pause_ms":1200,"tumble_ms":0,"countdown_ms":0,"lag_credit_ms":250},"created_ms":1798180386624}','02b960b2eed894505c8f200687fa671cb8a99431a15bd9221496583c131a04ea',1798180386624);
INSERT INTO "tables" VALUES('C6799M','{"format":1,"game":"flip-out","rules_version":1,"players":2,"options":{},"settings":{"bot_pause_ms":1200,"tumble_ms":0,"countdown_ms":0,"lag_credit_ms":250},"created_ms":1798180386643}','02b960b2eed894505c8f200687fa671cb8a99431a15bd9221496583c131a04ea',1798180386643);
COMMIT;
