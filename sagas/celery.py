"""Joins the engine to a host's Celery app. It may be imported before Django is set up."""

from typing import Any

from celery import Celery, signals
from kombu import Exchange, Queue

from outbox.background import runner
from outbox.waking import announcer
from sagas.ticks import QUEUE, TICK_SECONDS, StandIn, Ticks, gauge


def configure(app: Celery) -> None:
    """Make a plain `celery worker` and `celery beat` run sagas, beside the host's own tasks.

    The queue and the schedule are added when a worker or beat starts, so the host's own
    settings for them may come before or after this call.
    """
    for function in (relay, tick):
        app.task(name=f"sagas.{function.__name__}", ignore_result=True, shared=False)(function)

    def queue() -> Queue:
        """Declared outright, since a host may have turned off task_create_missing_queues."""
        queues = app.amqp.queues
        if QUEUE not in queues:
            queues.add(Queue(QUEUE, Exchange(QUEUE), QUEUE))
        return queues[QUEUE]

    def consume_queue(**kwargs: Any) -> None:
        # This signal comes before -Q is applied, so -Q still has the last word.
        app.amqp.queues.select_add(queue())

    def schedule_ticks(sender: Any, **kwargs: Any) -> None:
        ticks = Ticks(TICK_SECONDS, app=app)
        entry = {"task": "sagas.tick", "schedule": ticks, "options": {"queue": queue().name}}
        sender.scheduler.update_from_dict({"sagas.tick": entry})

    def wake() -> None:
        if gauge.admits_one(app):
            app.send_task("sagas.relay", queue=queue().name, ignore_result=True, retry=False)

    def begin_work(**kwargs: Any) -> None:
        if QUEUE in app.amqp.queues.consume_from:
            wake()

    def begin_in_process(**kwargs: Any) -> None:
        # A pool process needs no word from the broker, which may be down.
        if QUEUE in app.amqp.queues.consume_from:
            stand_in.start()

    signals.celeryd_init.connect(consume_queue, weak=False)
    signals.beat_init.connect(schedule_ticks, weak=False)
    signals.worker_process_init.connect(begin_in_process, weak=False)
    signals.worker_ready.connect(begin_work, weak=False)
    signals.after_task_publish.connect(note_tick, sender="sagas.tick")
    signals.worker_process_shutdown.connect(finish_work)
    signals.worker_shutdown.connect(finish_work)
    announcer.publish = wake


def relay() -> None:
    from outbox import relay
    from sagas import heartbeats

    stand_in.start()
    relay.start()
    runner.request(heartbeats.of_worker)


def tick() -> None:
    stand_in.heard_tick()
    do_what_is_due()


def do_what_is_due() -> None:
    from outbox.database import discard_plans
    from sagas import metrics
    from sagas.engine import timers
    from sagas.retention.job import prune
    from sagas.runbook import bulk

    runner.request(discard_plans)
    relay()
    runner.request(timers.advance)
    runner.request(metrics.fold)
    runner.request(bulk.work)
    runner.request(prune)


stand_in = StandIn(do_what_is_due)


def note_tick(**kwargs: Any) -> None:
    from sagas import heartbeats

    heartbeats.note_tick()


def finish_work(**kwargs: Any) -> None:
    if runner.is_running:
        from outbox import relay

        relay.stop()
