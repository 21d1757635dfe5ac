-- JSON is kept in text columns: jsonb refuses the NUL that pasted logs contain.

create table log_meta (
    only_row       boolean primary key default true check (only_row),
    -- A restore makes a new one, so a client can tell that its cursor belongs to another history.
    epoch          text   not null,
    -- Raised by every change of a project or token, and by every repair of state: nodes then drop what they cached.
    access_version bigint not null default 0,
    state_version  bigint not null default 0
);
insert into log_meta (epoch) values (left(replace(gen_random_uuid()::text, '-', ''), 12));

create table projects (
    key        text collate "C" primary key,
    public     boolean     not null,
    created_at timestamptz not null,
    -- Holds imported issues or comments that their source keeps confidential.
    confidential boolean   not null default false,
    check (not (public and confidential))
);

create table tokens (
    id          text primary key,
    secret_hash text        not null unique,
    name        text        not null,
    admin       boolean     not null,
    grants      text        not null,
    created_at  timestamptz not null,
    expires_at  timestamptz,
    revoked_at  timestamptz
);

-- The truth. `data` holds an event's structure, with an index into texts.strings in place of each string.
create table events (
    position    bigint primary key,
    issue_id    bigint           not null,
    recorded_at timestamptz      not null,
    occurred_at timestamptz,
    number      integer          not null,
    maintainer  boolean          not null,
    project     text collate "C" not null,
    type        text             not null,
    data        text             not null
);
create index events_of_issue on events (issue_id, position);

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception 'the event log is append-only';
end
$$;
create trigger events_are_append_only before update or delete or truncate on events
    for each statement execute function refuse_change();

-- The erasable half of each event. Compressing a row that fits in a page costs more than it saves.
create table texts (
    position bigint primary key,
    author   text not null,
    strings  text not null
) with (toast_tuple_target = 8160);

-- Issues, posts and facts are projections of the two tables above.
create table issues (
    id        bigint primary key,
    text_size bigint           not null,
    number    integer          not null,
    project   text collate "C" not null,
    ref       text collate "C",
    head      text             not null,
    unique (project, number)
) with (fillfactor = 80);
create unique index issues_by_ref on issues (project, ref) where ref is not null;

create table posts (
    issue_id      bigint  not null,
    text_position bigint  not null,
    number        integer not null,
    post          text    not null,
    primary key (issue_id, number)
);

create table facts (
    issue_id bigint  not null,
    id       bigint  not null,
    -- -1 for a fact that was stated and not read.
    post     integer not null,
    -- Set for facts that other issues are found by: distinctive signatures, and duplicates that await their original.
    lookup   text collate "C",
    fact     text    not null,
    primary key (issue_id, post, id)
);
create index facts_by_lookup on facts (lookup) where lookup is not null;

-- What a request with an Idempotency-Key did. The reply is made again from the log, so no text is kept here.
create table receipts (
    key             text collate "C" primary key,
    request_digest  text        not null,
    after_position  bigint      not null,
    last_position   bigint      not null,
    result          text        not null,
    created_at      timestamptz not null default now()
);
create index receipts_by_age on receipts using brin (created_at);

-- Background work follows the log in leased stretches, so a write pays nothing to enqueue it.
create table job_cursors (
    job             text primary key,
    version         text   not null,
    claimed_through bigint not null
);

create table job_leases (
    job            text        not null,
    after_position bigint      not null,
    last_position  bigint      not null,
    -- Old events that a new version of the job goes over again, behind all new ones.
    revisit        boolean     not null,
    leased_until   timestamptz not null,
    primary key (job, after_position)
);
