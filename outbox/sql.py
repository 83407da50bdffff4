"""The outbox's hot statements."""

from outbox.db.statements import insert
from outbox.models import InboxMark, Message

_SENT = ("id", "destination", "type", "saga_id", "body", "created_at", "due_at")
SEND = insert(Message, (*_SENT, "is_urgent", "deliveries"), "messages")

# Since when each destination has had a message due, if it has one. Its scan begins at its time in
# `starts`. A row with no time names a destination that is paused. Served by outbox_message_due.
OLDEST_DUE = """
SELECT destination, due_at
FROM jsonb_each_text((SELECT %(starts)s::jsonb)) AS wanted(destination, start),
LATERAL (
    SELECT due_at FROM outbox_message
    WHERE destination = wanted.destination
      AND due_at BETWEEN wanted.start::timestamptz AND (SELECT %(now)s::timestamptz)
    ORDER BY due_at LIMIT 1
) AS oldest
UNION ALL SELECT destination, NULL FROM outbox_pause
"""

# Takes the first destination in the list that has anything due. A message that was delivered
# before may be what killed a worker, so it travels alone. Served by outbox_message_due.
# Parameters are in subqueries, or PostgreSQL would plan it anew for each one's value, which
# costs more than running it.
# The batch ends with the message that fills it by bytes. octet_length does not read a body.
# Each destination's scan begins at its time in `starts`.
# It takes nothing from a database that has gone back below `floor`.
_CLAIM = """
WITH head AS MATERIALIZED (
    SELECT oldest.*, wanted.capacity
    FROM unnest(
        (SELECT %(destinations)s::text[]), (SELECT %(capacities)s::int[]),
        (SELECT %(starts)s::timestamptz[])
    ) AS wanted(destination, capacity, start),
    LATERAL (
        SELECT id, destination, deliveries, due_at, octet_length(body) AS size FROM outbox_message
        WHERE destination = wanted.destination {only}
          AND due_at BETWEEN wanted.start AND (SELECT %(now)s::timestamptz)
        ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED
    ) AS oldest
    WHERE wanted.destination <> ALL (ARRAY(SELECT destination FROM outbox_pause))
      AND ((SELECT %(floor)s::timestamptz) IS NULL OR EXISTS (
          SELECT FROM outbox_checkpoint WHERE reached >= (SELECT %(floor)s::timestamptz)))
    LIMIT 1
), fresh AS MATERIALIZED (
    SELECT id, octet_length(body) AS size FROM outbox_message
    WHERE destination = (SELECT destination FROM head) {only}
      AND due_at BETWEEN (SELECT due_at FROM head) AND (SELECT %(now)s::timestamptz)
      AND deliveries = 0 AND id <> (SELECT id FROM head)
    ORDER BY due_at
    LIMIT coalesce((SELECT capacity - 1 FROM head WHERE deliveries = 0), 0)
    FOR UPDATE SKIP LOCKED
), fitting AS (
    SELECT id FROM (
        SELECT id, size, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS ahead
        FROM (SELECT id, size FROM head UNION ALL SELECT id, size FROM fresh) AS locked
    ) AS summed WHERE ahead < (SELECT %(bytes)s::int)
)
UPDATE outbox_message SET deliveries = deliveries + 1, due_at = %(lease_until)s
WHERE id = ANY (ARRAY(TABLE fitting))
RETURNING id, destination, deliveries, created_at, body
"""
CLAIM = _CLAIM.format(only="")
# Served by outbox_message_urgent.
CLAIM_URGENT = _CLAIM.format(only="AND is_urgent")

# For each destination: how many messages are due, up to its capacity, and since when. Once for the
# urgent ones, and once for all. Served by outbox_message_urgent and outbox_message_due.
_DUE = """
SELECT destination, {is_urgent}, count(*), min(due_at) FROM wanted, LATERAL (
    SELECT due_at FROM outbox_message
    WHERE destination = wanted.destination {only}
      AND due_at BETWEEN wanted.start AND (SELECT %(now)s::timestamptz)
    ORDER BY due_at LIMIT wanted.capacity
) AS due GROUP BY destination
"""
DUE = f"""
WITH wanted(destination, capacity, start) AS (
    SELECT * FROM unnest(%(destinations)s::text[], %(capacities)s::int[], %(starts)s::timestamptz[])
)
{_DUE.format(is_urgent="true", only="AND is_urgent")}
UNION ALL
{_DUE.format(is_urgent="false", only="")}
"""

# Small messages join a batch that is full by bytes, from behind the large ones that must wait.
# Served by outbox_message_due, and then by the primary key.
CLAIM_SMALL = """
UPDATE outbox_message SET deliveries = 1, due_at = %(lease_until)s
WHERE id = ANY (ARRAY(
    SELECT id FROM outbox_message
    WHERE deliveries = 0 AND due_at <= %(now)s AND id = ANY (ARRAY(
        SELECT id FROM (
            SELECT id, deliveries, octet_length(body) AS size FROM outbox_message
            WHERE destination = %(destination)s AND due_at BETWEEN %(start)s AND %(now)s
            ORDER BY due_at LIMIT %(look_ahead)s
        ) AS waiting WHERE deliveries = 0 AND size <= %(small)s LIMIT %(room)s
    )) FOR UPDATE SKIP LOCKED
))
RETURNING id, destination, deliveries, created_at, body
"""

# Served by the primary key.
ACKNOWLEDGE = "DELETE FROM outbox_message WHERE id = ANY (%(ids)s::uuid[])"

# Served by the primary key.
RELEASE = """
UPDATE outbox_message
SET deliveries = deliveries - 1, due_at = coalesce(%(due_at)s::timestamptz, created_at),
    last_error = coalesce(%(error)s::text, last_error)
WHERE id = ANY (%(ids)s::uuid[]) AND deliveries = %(deliveries)s
"""

MARK = (
    insert(InboxMark, ("message_id", "destination", "saga_id", "received_at"), "marks")
    + " ORDER BY r.message_id ON CONFLICT DO NOTHING RETURNING message_id"
)
