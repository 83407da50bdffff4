"""The outbox's settings, and its tuning constants."""

from collections.abc import Collection, Mapping
from datetime import timedelta

from django.conf import settings

ORCHESTRATOR = "orchestrator"


def time_limit() -> float:
    """The seconds that one delivery may take."""
    return float(getattr(settings, "OUTBOX_TIME_LIMIT", 30))


def horizon() -> timedelta:
    """How long a message may still turn up, and so how long its traces must be kept."""
    return getattr(settings, "OUTBOX_HORIZON", timedelta(days=7))


def service() -> str:
    return getattr(settings, "OUTBOX_SERVICE", ORCHESTRATOR)


def routes() -> Mapping[str, str]:
    return getattr(settings, "OUTBOX_ROUTES", {})


def subscriptions() -> Mapping[str, Collection[str]]:
    """The event types of subscribers in other services, whose code a publisher need not have."""
    return getattr(settings, "OUTBOX_SUBSCRIPTIONS", {})


def extra_databases() -> Collection[str]:
    return getattr(settings, "OUTBOX_DATABASES", ())


def session_settings() -> Collection[str]:
    return getattr(settings, "OUTBOX_SESSION_SETTINGS", ())


def connections() -> int:
    """The most that one worker process opens, to all of its databases together."""
    # With fewer, none would be left for handlers.
    return max(int(getattr(settings, "OUTBOX_CONNECTIONS", 10)), 3)


def tracing() -> bool:
    return bool(getattr(settings, "SAGAS_TRACING", False))


def mentions_celery() -> bool:
    return any(name.startswith("CELERY") or name == "BROKER_URL" for name in dir(settings))


# Batches

# Large enough to hide a statement's fixed cost, and small enough to hold its locks briefly.
BATCH = 250
# A full batch of ordinary sagas fits. Decoded, JSON can take thirty times its size.
BATCH_BYTES = 1024 * 1024
# A saga or message this small passes the large ones that wait. That can double a batch at most.
SMALL_BYTES = BATCH_BYTES // BATCH
# It passes up to this many. Looking at them costs far less than delivering one large batch.
LOOK_AHEAD = 10_000
# Past 64 savepoints that write, a transaction overflows PostgreSQL's subtransaction cache,
# which slows every other session. Handlers may open a few of their own.
SAVEPOINTS = 50
# Handlers commit at least this often, so that their locks and replies are not held back.
TRANSACTION_SECONDS = 0.25
# Two batches that lock the same rows in different orders would deadlock. So a handler that
# follows another waits no longer than this for a lock.
LOCK_TIMEOUT_SECONDS = 0.025
# The threads of each consumer that waits on the outside world, unless it names its own number.
CONSUMER_THREADS = 4

# Calls to providers

# The defaults of a participant's `concurrency`: for calls that each take a thread, and for all.
CALL_THREADS = 128
ASYNC_CALLS = 1000
# A call that has ended waits for others, to be settled with them: this long for each in flight.
LINGER_PER_CALL_SECONDS = 0.001
LONGEST_LINGER_SECONDS = 0.05
# Async calls share this many threads for each kind of sync code, so one slow piece stops no other.
SYNC_THREADS = 16
# A cancelled call has this long to tidy up, and is then cancelled again.
CANCEL_SECONDS = 2.0
# A handler that blocks its loop once will do so at every call.
BLOCKED_LOG_SECONDS = 10.0
BLOCKED_LOG_FRAMES = 15

# Leases and retries

# A live worker renews its leases, so this is how long a dead one holds work up.
LEASE = timedelta(seconds=5)
# A few renewals may fail before a lease runs out.
RENEWALS_PER_LEASE = 5
# With waits of 2, 4, 8, 16 and 32 s between them, a message is parked after about a minute.
DELIVERIES = 6
# A message that only has to wait its turn is looked at again after this.
RETRY_LATER = timedelta(seconds=0.5)
# Work that this worker has no code for is offered to others this often, for as long as a deploy.
MISSING_HANDLER_WAIT = timedelta(seconds=2)
DEPLOY_TIME = timedelta(minutes=15)
# The wait after a failure doubles within these bounds. A short maximum makes recovery prompt.
FIRST_BACKOFF = timedelta(seconds=0.25)
LONGEST_BACKOFF = timedelta(seconds=4)
# A deferred mail or webhook waits for about half its age, within these bounds.
SHORTEST_DEFERRAL = timedelta(seconds=2)
LONGEST_DEFERRAL = timedelta(hours=4)
# RFC 5321 (4.5.4.1) asks for four to five days of retries.
DEFERRAL_LIMIT = timedelta(days=4)
# A provider's `retry_after` is kept within these: no tight loop, and no overflow of a date.
SHORTEST_RETRY_AFTER = timedelta(seconds=1)
LONGEST_RETRY_AFTER = timedelta(days=365)
# Work runs alone once this many tries have died with their worker. One may be any restart.
CRASHES_BEFORE_QUARANTINE = 2
# Long enough for the relay to release the other quarantined work, uncounted, before this starts.
QUARANTINE_PAUSE_SECONDS = 0.5

# The relay

# A round is short, so that timers and other jobs run between rounds.
ROUND_SECONDS = 0.05
# Under load a pause between claims lets the next batches fill.
PAUSE_PER_MESSAGE_SECONDS = 0.004
LONGEST_PAUSE_SECONDS = 0.1
# With a full buffer, claiming more often than this for one destination only costs statements.
CLAIM_GAP_SECONDS = 0.25
# A prefetched message's lease is not renewed, so it is released at half of that.
PREFETCH_SECONDS = 2.5
# A queue is served for this long, so that the others grow into full batches meanwhile.
QUEUE_TURN_SECONDS = 0.05

# Rates

# A call must begin this soon after its permit is taken. A crash keeps a slot for this much longer.
PERMIT_LIFE = timedelta(seconds=2)
# A thread may be descheduled between spending a permit and the handler's first line. So a call
# counts as having begun at its end, or this long after the spending if that is sooner.
CALL_BEGINS_WITHIN = timedelta(seconds=0.1)
# Two workers' readings of the database's clock may differ by about a round trip.
CLOCK_ERROR = timedelta(seconds=0.01)
# A batch has no more calls than the rate allows in this time.
RATE_BATCH = timedelta(seconds=0.05)
# Another worker may give permits back, so a rate that has none is asked again this soon.
RATE_RECHECK = timedelta(seconds=1)
# If a permit has been free for this long, the messages that wait are late for another reason.
RATE_UNUSED = timedelta(seconds=5)

# Dead rows

# A scan of a queue that takes longer is wading through rows that an old snapshot keeps.
SLOW_SCAN_SECONDS = 0.02
# Dead rows slow every scan. One or two slow ones may only have waited for a lock.
SLOW_SCANS_IN_A_ROW = 3
# Such scans get about this small a share of the time, but come often enough to find stragglers.
REST_PER_SLOW_SCAN = 20
LONGEST_REST_SECONDS = 10.0
# Most rows are committed this soon after the time that they carry.
COMMIT_DELAY = timedelta(seconds=1)

# The worker

# A job that failed has usually lost its database.
JOB_RETRY_SECONDS = 1.0
# A thread cannot be interrupted, so one that stays in a job this long is left to it and replaced.
STUCK_SECONDS = 0.5
WATCH_SECONDS = 0.1
# Each has connections of its own, so only this many may be stuck on one database or in one job.
STUCK_THREADS = 3
# A lane that goes one by one delivers this many at once, beside the slow ones, up to a total.
LANE_THREADS = 3
LANE_SLOW_SECONDS = 0.25
LANE_STUCK_THREADS = 10
# The others in a lane give up on a lock at once, and wait in the outbox, where they hold nothing.
LANE_LOCK_WAITERS = 2
LANE_LOCK_TIMEOUT_SECONDS = 0.005
# Batches are much cheaper, so a lane closes this soon after its last trouble.
LANE_OPEN_SECONDS = 2.0
# PostgreSQL ends a wait at the time limit, so a thread stuck for this many is hung for good.
HUNG_TIME_LIMITS = 2
# Timers are this exact. A worker ticks by itself once beat has missed one.
TICK_SECONDS = 1.0
TICK_MISSED_SECONDS = 2.0
# How long a stopping worker waits for anything but a call that is within its timeout.
SHUTDOWN_SECONDS = 10.0
# No commit wakes `saga work`, so it polls: often just after work, as more tends to follow.
SHORTEST_POLL_GAP_SECONDS = 0.01
LONGEST_POLL_GAP_SECONDS = 0.1
POLL_GAP_PER_IDLE_SECOND = 0.02

# Connections

# A thread that has not used its connection for this long is probably waiting for a provider.
LEND_AFTER_SECONDS = 0.01
# Closing a connection to open one to another database costs more than a short wait.
RECONNECT_AFTER_SECONDS = 0.05
# A thread that others may be waiting for goes over the budget after this, and one at a time.
OVERDRAW_AFTER_SECONDS = 0.5
# By no more than this. Handlers get half of it, so that they cannot shut the engine out.
OVERDRAFT = 10
IDLE_CONNECTION_SECONDS = 5.0
# psycopg's own limit is over two minutes.
CONNECT_SECONDS = 5
# The watchdog asks the server about a statement that has had no answer for this long.
SILENCE_SECONDS = 2.0
# How long it waits when the server's answer suggests silence, but does not prove it.
DOUBT_SECONDS = 8.0

# Waiting for a saga's end

# A notification may be lost, and a worker of 0.1.0 sends none.
WAIT_POLL_SECONDS = 1.0
# Behind a pooler there are no notifications.
WAIT_POOLED_POLL_SECONDS = 0.1
# A saga that is locked cannot be marked as awaited, and its holder may be about to end it.
WAIT_LOCKED_SECONDS = 0.003
# Polling gets about this small a share of the time, however many wait.
REST_PER_LOOK = 5
# Even a wait of no time learns of a saga that has ended, if the database answers within this.
FIRST_LOOK_SECONDS = 2.0
# This many waiters in a process keep their threads' connections, since reconnecting takes time.
CONNECTED_WAITERS = 10
# The connection that they share stays open this long after the last one.
WAIT_LINGER_SECONDS = 60.0

# The broker

# The first commit after a lull wakes the workers at once. While commits keep coming they are
# awake anyway, so the gap doubles.
SHORTEST_WAKE_GAP_SECONDS = 0.005
LONGEST_WAKE_GAP_SECONDS = 0.1
WAKE_GAP_AFTER_FAILURE_SECONDS = 2.0
# A peer that was woken for a backlog stays until its end.
WAKE_PEERS_GAP_SECONDS = 0.25
# Nothing is added to a queue this long, so an absent worker or service cannot fill the broker.
LONG_QUEUE = 100
# Probes leave the rest of that room to batches.
LONG_QUEUE_FOR_PROBES = 20
# What has arrived and is not stored yet. More is dropped, and its sender sends it again.
UNSTORED_BYTES = 16 * BATCH_BYTES
# Messages in one Celery task.
BROKER_BATCH = 100
# A message that another service has not acknowledged is sent again after half its age.
SOONEST_RESEND = timedelta(seconds=2)
LATEST_RESEND = timedelta(seconds=30)
# One that the service has stored, and is holding back, is sent again after its age, up to this.
LATEST_RESEND_WHILE_HELD = timedelta(minutes=15)
