"""The engine's hot statements, with their columns taken from the models."""

from outbox.database import insert, recordset
from outbox.sql import SEND
from sagas.models import Saga

History = Saga.history.model

SAGA_FIELDS = list(Saga._meta.concrete_fields)
ALL = [field.attname for field in SAGA_FIELDS]
# People can correct `data` and migrate a saga, which the store writes apart.
RARELY_CHANGED = ("data", "workflow_version", "shape")
FIXED = ("workflow", "key", "resource", "data_digest", "created_at", *RARELY_CHANGED)
CHANGING = [column for column in ALL if column not in FIXED]
TRACKED = [field.attname for field in History.tracked_fields]
HISTORY = [field.attname for field in History._meta.concrete_fields if not field.primary_key]

# In the order of their ids, so that two batches cannot deadlock. Served by the primary key.
LOCK = f"""
SELECT {", ".join(f'"{column}"' for column in ALL)} FROM sagas_saga
WHERE id = ANY (%(ids)s::uuid[]) ORDER BY id FOR NO KEY UPDATE
"""


def _with_consequences(save: str) -> str:
    """One statement for sagas, history, messages and metrics: all of them, or none."""
    return f"""
    WITH saved AS ({save} RETURNING 1),
    history AS ({insert(History, HISTORY, "history")} WHERE EXISTS (SELECT FROM saved)),
    sent AS ({SEND} WHERE EXISTS (SELECT FROM saved)),
    counted AS (
        INSERT INTO sagas_metricdelta (at, counts) SELECT %(now)s, %(counts)s::jsonb
        WHERE EXISTS (SELECT FROM saved)
    )
    SELECT count(*) FROM saved
    """


# Served by sagas_saga_key and sagas_saga_lock.
CREATE = _with_consequences(insert(Saga, ALL, "sagas") + " ON CONFLICT DO NOTHING")

# Served by the primary key.
UPDATE = _with_consequences(f"""
    UPDATE sagas_saga AS s
    SET {", ".join(f'"{column}" = r."{column}"' for column in CHANGING if column != "id")}
    FROM {recordset(Saga, CHANGING, "sagas")} WHERE s.id = r.id
""")

# Upserts go in key order, so that two folds cannot deadlock.
FOLD = """
WITH deltas AS (
    DELETE FROM sagas_metricdelta WHERE id = ANY (ARRAY(
        SELECT id FROM sagas_metricdelta ORDER BY id LIMIT %(limit)s FOR UPDATE SKIP LOCKED
    )) RETURNING at, counts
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
)
SELECT count(*) FROM deltas
"""
