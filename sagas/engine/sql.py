"""The engine's hot statements, with their columns taken from the models."""

from outbox.db.statements import insert, json_array, recordset
from outbox.sql import SEND
from sagas.definition.keys import normalized_sql, unnormalized_sql
from sagas.models import ENDED_STATES, MOVING_STATES, Saga, Signal
from sagas.models.history import Audit
from sagas.models.metrics import SLOTS

History = Saga.history.model

SAGA_FIELDS = list(Saga._meta.concrete_fields)
ALL = [field.db_column or field.attname for field in SAGA_FIELDS]
# People can correct `data` and migrate a saga, which the store writes apart.
RARELY_CHANGED = ("data", "workflow_version", "shape")
FIXED = ("workflow", "key", "resource", "data_digest", "traceparent", "created_at", *RARELY_CHANGED)
CHANGING = [column for column in ALL if column not in (*FIXED, "awaited_until")]
# The new value of each. `inputs` may be large and seldom changes, so it is sent only if it has.
_NEW = {column: f'r."{column}"' for column in CHANGING} | {"inputs": "coalesce(r.inputs, s.inputs)"}
TRACKED = [field.attname for field in History.tracked_fields]
# The other columns of a history row, and the attributes of the audit entry that fill them.
AUDITED = {
    **{field.attname: field.attname for field in Audit._meta.fields},
    "history_change_reason": "reason",
    "history_user_id": "user_id",
}
HISTORY = [*TRACKED, *AUDITED, "history_date", "history_type"]

# In the order of their ids, so that two batches cannot deadlock. Served by the primary key.
LOCK = f"""
SELECT {json_array(ALL)} FROM sagas_saga
WHERE id = ANY (%(ids)s::uuid[]) ORDER BY id FOR NO KEY UPDATE
"""

# Served by the primary key.
READ = f"SELECT {json_array(ALL)} FROM sagas_saga WHERE id = %(id)s"

# About the bytes of a saga. `#>` unpacks a value, whose stored size may be a hundredth of that.
SIZE = " + ".join(
    f"coalesce(pg_column_size({field.column} #> '{{}}'), 0)"
    for field in SAGA_FIELDS
    if field.get_internal_type() == "JSONField"
)

# As LOCK, but once the large sagas have filled the batch, it gives only the ids of the other
# large ones. Small sagas never wait for them.
LOCK_FITTING = f"""
SELECT id, CASE WHEN size <= %(small)s OR %(bytes)s > sum(size) FILTER (WHERE size > %(small)s)
    OVER (ROWS UNBOUNDED PRECEDING) - size THEN {json_array(ALL)} END
FROM (
    SELECT *, {SIZE} AS size FROM sagas_saga
    WHERE id = ANY (%(ids)s::uuid[]) ORDER BY id FOR NO KEY UPDATE
) AS locked
"""

# Served by the primary key.
SIZES = f"SELECT id, {SIZE} FROM sagas_saga WHERE id = ANY (%(ids)s::uuid[])"

# The unique indexes cannot see what 0.1.0 stored in another spelling. Served by
# sagas_saga_typed_key and sagas_saga_typed_resource.
_AS_TYPED = {
    column: f"{unnormalized_sql(f's.{column}')} AND {normalized_sql(f's.{column}')} = r.{column}"
    for column in ("key", "resource")
}

# The OR keeps these from becoming joins, which could change the order in which keys are taken.
_TAKEN_AS_TYPED = f"""
EXISTS (SELECT FROM sagas_saga AS s WHERE {_AS_TYPED["key"]} AND s.workflow = r.workflow)
OR r.resource IS NOT NULL AND EXISTS (
    SELECT FROM sagas_saga AS s WHERE {_AS_TYPED["resource"]} AND s.state NOT IN {ENDED_STATES}
)
"""

# Served by sagas_saga_key. OFFSET keeps it from becoming a join, which could scan the table.
WITH_KEYS = f"""
SELECT found.* FROM jsonb_array_elements_text(%(keys)s::jsonb) AS r (key), LATERAL (
    SELECT {json_array(ALL)} FROM sagas_saga AS s
    WHERE (s.key = r.key OR {_AS_TYPED["key"]}) AND s.workflow = %(workflow)s OFFSET 0
) AS found
"""

# An insert waits for any open transaction that has inserted the same resource, even if that has
# deleted its row again. Both are served by the primary key.
CLAIM_RESOURCES = """
INSERT INTO sagas_resourceclaim (resource) SELECT jsonb_array_elements_text(%(resources)s::jsonb)
"""
DELETE_CLAIMS = """
DELETE FROM sagas_resourceclaim
WHERE resource = ANY (ARRAY(SELECT jsonb_array_elements_text(%(resources)s::jsonb)))
"""

# A saga whose key or resource is taken leaves nothing. Served by sagas_saga_key and
# sagas_saga_lock.
CREATE = f"""
WITH saved AS (
    {insert(Saga, ALL, "sagas")} WHERE NOT ({_TAKEN_AS_TYPED})
    ON CONFLICT DO NOTHING RETURNING id
),
history AS ({insert(History, HISTORY, "history")} WHERE r.id = ANY (ARRAY(TABLE saved))),
sent AS ({SEND} WHERE r.saga_id = ANY (ARRAY(TABLE saved))),
counted AS (
    INSERT INTO sagas_metricdelta (at, counts, results)
    SELECT %(now)s, %(counts)s::jsonb -> id::text, %(results)s::jsonb -> id::text FROM saved
)
SELECT id FROM saved
"""

# Served by the primary key. The planner expects 100 rows from any JSON array, and for those it
# would scan a table of many thousands. A limit that it cannot foresee lowers its guess.
UPDATE = f"""
WITH history AS ({insert(History, HISTORY, "history")}),
sent AS ({SEND}),
counted AS (
    INSERT INTO sagas_metricdelta (at, counts, results)
    VALUES (%(now)s, %(counts)s::jsonb, %(results)s::jsonb)
)
UPDATE sagas_saga AS s
SET {", ".join(f'"{column}" = {value}' for column, value in _NEW.items() if column != "id")}
FROM (SELECT * FROM {recordset(Saga, CHANGING, "sagas")} LIMIT (SELECT NULL::int)) AS r
WHERE s.id = r.id
"""

SIGNAL = ("saga_id", "name", "data", "given_id", "received_at", "used_by")
ADD_SIGNALS = insert(Signal, SIGNAL, "signals")

# The channel on which the ids of awaited sagas are sent, when they end or go to review.
ENDINGS = "sagas_endings"
NOTIFY = f"SELECT pg_notify('{ENDINGS}', id) FROM jsonb_array_elements_text(%(ids)s::jsonb) AS id"

# Each saga's id, and its row if it has ended or is in review. Served by the primary key.
AWAITED = f"""
SELECT id::text, CASE WHEN state NOT IN {MOVING_STATES} THEN {json_array(ALL)} END FROM sagas_saga
WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text(%(ids)s::jsonb)::uuid))
"""

# It skips a locked saga, which would hold up every other waiter. Served by the primary key.
MARK_AWAITED = f"""
UPDATE sagas_saga
SET awaited_until = greatest(awaited_until, (%(until)s::jsonb ->> id::text)::timestamptz)
WHERE id = ANY (ARRAY(
    SELECT id FROM sagas_saga
    WHERE id = ANY (ARRAY(SELECT jsonb_object_keys(%(until)s::jsonb)::uuid))
      AND state IN {MOVING_STATES}
    FOR NO KEY UPDATE SKIP LOCKED
))
RETURNING id::text
"""

# Upserts go in key order, so that two folds cannot deadlock.
FOLD = f"""
WITH deltas AS (
    DELETE FROM sagas_metricdelta WHERE id = ANY (ARRAY(
        SELECT id FROM sagas_metricdelta ORDER BY id LIMIT %(limit)s FOR UPDATE SKIP LOCKED
    )) RETURNING at, counts, results
), figures AS (
    SELECT date_trunc('minute', at) AS minute, split_part(key, '|', 1) AS name,
           split_part(key, '|', 2) AS workflow, split_part(key, '|', 3) AS label,
           sum(value::bigint) AS value
    FROM deltas, jsonb_each(counts) GROUP BY 1, key
), totals AS (
    INSERT INTO sagas_metrictotal AS t (name, workflow, label, value)
    SELECT name, workflow, label, sum(value) FROM figures GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (name, workflow, label) DO UPDATE SET value = t.value + excluded.value
), buckets AS (
    INSERT INTO sagas_metricbucket AS b (minute, name, workflow, label, value)
    SELECT * FROM figures WHERE name IN ('started', 'entered') ORDER BY 1, 2, 3, 4
    ON CONFLICT (minute, name, workflow, label) DO UPDATE SET value = b.value + excluded.value
), results AS (
    SELECT date_trunc('minute', at) AS minute, split_part(key, ' ', 1) COLLATE "C" AS figure,
           split_part(key, ' ', 2)::bigint AS bound, value AS sagas
    FROM deltas, jsonb_each(results)
), tallies AS (
    INSERT INTO sagas_tally AS t (width, figure, start, bound, value)
    SELECT width, figure, date_bin(width * interval '1 s', minute, 'epoch'), bound,
           sum(jsonb_array_length(sagas))
    FROM results, unnest(ARRAY{[int(width.total_seconds()) for width in SLOTS]}) AS width
    GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT (width, figure, start, bound) DO UPDATE SET value = t.value + excluded.value
), tallied AS (
    INSERT INTO sagas_talliedsaga (figure, saga_id, minute, bound)
    SELECT figure, id::uuid, minute, bound FROM results, jsonb_array_elements_text(sagas) AS id
    ORDER BY 1, 2, 3, 4 ON CONFLICT DO NOTHING
)
SELECT count(*) FROM deltas
"""
