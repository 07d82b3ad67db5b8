-- The tables of version 4 in SQLite, as the revision that leads to it makes them.

CREATE TABLE players (
    id TEXT NOT NULL,
    name TEXT,
    key_hash TEXT,
    created DOUBLE NOT NULL,
    banned BOOLEAN NOT NULL,
    leaving TEXT,
    CONSTRAINT players_key PRIMARY KEY (id),
    CONSTRAINT players_key_hash_unique UNIQUE (key_hash)
);
CREATE INDEX players_by_created ON players (created);
CREATE INDEX players_leaving ON players (leaving) WHERE leaving IS NOT NULL;

CREATE TABLE presence (
    table_id TEXT NOT NULL,
    server TEXT NOT NULL,
    sockets TEXT NOT NULL,
    CONSTRAINT presence_key PRIMARY KEY (table_id, server)
);

CREATE TABLE push_subscriptions (
    id TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    renewed DOUBLE NOT NULL,
    CONSTRAINT push_subscriptions_key PRIMARY KEY (id)
);
CREATE INDEX push_subscriptions_by_renewed ON push_subscriptions (renewed);

CREATE TABLE rating_changes (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    time DOUBLE NOT NULL,
    mean_before DOUBLE NOT NULL,
    mean DOUBLE NOT NULL,
    deviation DOUBLE NOT NULL,
    CONSTRAINT rating_changes_key PRIMARY KEY (table_id, player)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player, time);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    mean DOUBLE NOT NULL,
    deviation DOUBLE NOT NULL,
    games INTEGER NOT NULL,
    provisional BOOLEAN NOT NULL,
    CONSTRAINT ratings_key PRIMARY KEY (player)
);

CREATE TABLE servers (
    id TEXT NOT NULL,
    joined DOUBLE NOT NULL,
    seen DOUBLE NOT NULL,
    CONSTRAINT servers_key PRIMARY KEY (id)
);

CREATE TABLE settings (
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    CONSTRAINT settings_key PRIMARY KEY (name)
);

CREATE TABLE tables (
    id TEXT NOT NULL,
    serial INTEGER NOT NULL,
    recorded INTEGER NOT NULL,
    server TEXT,
    rules TEXT NOT NULL,
    options TEXT,
    status TEXT NOT NULL,
    round INTEGER NOT NULL,
    turn INTEGER,
    ending TEXT,
    online BOOLEAN NOT NULL,
    snapshot BOOLEAN NOT NULL,
    rated BOOLEAN NOT NULL,
    listed BOOLEAN NOT NULL,
    tournament TEXT,
    owned BOOLEAN NOT NULL,
    created DOUBLE NOT NULL,
    updated DOUBLE NOT NULL,
    ended DOUBLE,
    wake_at DOUBLE,
    state TEXT NOT NULL,
    CONSTRAINT tables_key PRIMARY KEY (id)
);
CREATE INDEX tables_ended ON tables (ended) WHERE ended IS NOT NULL;
CREATE INDEX tables_in_lobby ON tables (created) WHERE listed = true AND status = 'waiting';
CREATE INDEX tables_owned ON tables (updated) WHERE owned = true;
CREATE INDEX tables_to_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE tournaments (
    id TEXT NOT NULL,
    settings JSON NOT NULL,
    organiser TEXT NOT NULL,
    creator TEXT,
    created DOUBLE NOT NULL,
    serial INTEGER NOT NULL,
    stage TEXT NOT NULL,
    round INTEGER NOT NULL,
    last_round BOOLEAN NOT NULL,
    round_ends DOUBLE,
    CONSTRAINT tournaments_key PRIMARY KEY (id)
);
CREATE INDEX tournaments_by_creator ON tournaments (creator);

CREATE TABLE uptime (
    seconds DOUBLE NOT NULL,
    counted_at DOUBLE
);

CREATE TABLE assessments (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    ended DOUBLE NOT NULL,
    pending BOOLEAN NOT NULL,
    error_rate DOUBLE,
    themes JSON,
    CONSTRAINT assessments_key PRIMARY KEY (player, table_id),
    CONSTRAINT assessments_player_refers FOREIGN KEY(player) REFERENCES players (id),
    CONSTRAINT assessments_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX assessments_by_player_ended ON assessments (player, pending, ended);
CREATE INDEX assessments_by_table_id ON assessments (table_id);
CREATE INDEX assessments_pending ON assessments (ended) WHERE pending = true;

CREATE TABLE chats (
    table_id TEXT NOT NULL,
    lines TEXT NOT NULL,
    CONSTRAINT chats_key PRIMARY KEY (table_id),
    CONSTRAINT chats_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);

CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    player TEXT NOT NULL,
    number INTEGER NOT NULL,
    attendance TEXT NOT NULL,
    walk_in BOOLEAN NOT NULL,
    table_id TEXT,
    CONSTRAINT entrants_key PRIMARY KEY (tournament, player),
    CONSTRAINT entrants_tournament_refers FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE hidden_games (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    CONSTRAINT hidden_games_key PRIMARY KEY (player, table_id),
    CONSTRAINT hidden_games_player_refers FOREIGN KEY(player) REFERENCES players (id),
    CONSTRAINT hidden_games_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX hidden_games_by_table_id ON hidden_games (table_id);

CREATE TABLE moves (
    table_id TEXT NOT NULL,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    clock DOUBLE,
    CONSTRAINT moves_key PRIMARY KEY (table_id, ply),
    CONSTRAINT moves_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE pairings (
    tournament TEXT NOT NULL,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    players JSON NOT NULL,
    table_id TEXT,
    result JSON,
    entered BOOLEAN NOT NULL,
    CONSTRAINT pairings_key PRIMARY KEY (tournament, round, number),
    CONSTRAINT pairings_tournament_refers FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE UNIQUE INDEX pairings_by_table ON pairings (table_id);

CREATE TABLE practice (
    player TEXT NOT NULL,
    puzzles JSON,
    drills JSON,
    CONSTRAINT practice_key PRIMARY KEY (player),
    CONSTRAINT practice_player_refers FOREIGN KEY(player) REFERENCES players (id)
);

CREATE TABLE push_recipients (
    recipient TEXT NOT NULL,
    subscription TEXT NOT NULL,
    CONSTRAINT push_recipients_key PRIMARY KEY (recipient, subscription),
    CONSTRAINT push_recipients_subscription_refers FOREIGN KEY(subscription) REFERENCES push_subscriptions (id) ON DELETE CASCADE
);
CREATE INDEX push_recipients_by_subscription ON push_recipients (subscription);

CREATE TABLE push_reminders (
    table_id TEXT NOT NULL,
    due DOUBLE NOT NULL,
    CONSTRAINT push_reminders_key PRIMARY KEY (table_id),
    CONSTRAINT push_reminders_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX push_reminders_by_due ON push_reminders (due);

CREATE TABLE records (
    table_id TEXT NOT NULL,
    record TEXT NOT NULL,
    clocked_turns TEXT NOT NULL,
    CONSTRAINT records_key PRIMARY KEY (table_id),
    CONSTRAINT records_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);

CREATE TABLE reviews (
    table_id TEXT NOT NULL,
    deal TEXT NOT NULL,
    review TEXT NOT NULL,
    CONSTRAINT reviews_key PRIMARY KEY (table_id),
    CONSTRAINT reviews_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);

CREATE TABLE seats (
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT,
    holder TEXT,
    name TEXT,
    bot TEXT,
    replaced TEXT,
    forfeited BOOLEAN NOT NULL,
    points INTEGER NOT NULL,
    place INTEGER,
    won BOOLEAN,
    ended DOUBLE,
    CONSTRAINT seats_key PRIMARY KEY (table_id, seat),
    CONSTRAINT seats_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, ended, table_id, won, place) WHERE player IS NOT NULL;

CREATE TABLE traces (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    CONSTRAINT traces_key PRIMARY KEY (player, table_id, seat, name),
    CONSTRAINT traces_player_refers FOREIGN KEY(player) REFERENCES players (id),
    CONSTRAINT traces_table_id_refers FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX traces_by_table_id ON traces (table_id);
