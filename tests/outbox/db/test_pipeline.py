"""Statements that share a round trip behave as they would one by one."""

import signal
from contextlib import closing

import pytest
from django.db import DataError, OperationalError, ProgrammingError, connection, transaction
from django.test.utils import CaptureQueriesContext
from psycopg import IsolationLevel

from outbox.db.statements import Statement, run, run_together
from outbox.db.transactions import limited_transaction
from outbox.models import Pause
from tests.support.engine import committing

pytestmark = committing

PAUSE = "INSERT INTO outbox_pause VALUES (%(name)s, now())"
DIVIDE = "SELECT 6 / %(by)s::int"
PREPARED = "SELECT count(*) FROM pg_prepared_statements WHERE statement = 'SELECT 6 / $1::int'"
USER = "o'hara\\; 100% %(by)s"


@pytest.fixture(autouse=True)
def new_connection():
    connection.close()
    yield
    connection.close()


def paused():
    return sorted(Pause.objects.values_list("destination", flat=True))


def test_each_statement_gets_its_own_parameters_and_rows():
    text = "it's 100%;\n%(by)s $1 é"
    first = Statement("SELECT %(text)s::text, %(text)s::text, 7 %% 4", text=text)
    second = Statement(DIVIDE, lambda rows: rows[0][0], by=2)
    run_together("default", first, empty := Statement("SELECT WHERE false"), second)
    assert (first.result, empty.result, second.result) == ([(text, text, 3)], [], 3)


def test_outside_a_transaction_they_commit_together_or_not_at_all():
    with pytest.raises(DataError):
        run_together("default", Statement(PAUSE, name="a"), Statement(DIVIDE, by=0))
    run_together("default", Statement(PAUSE, name="b"), Statement(DIVIDE, by=1))
    assert paused() == ["b"]


def test_they_are_inside_the_callers_transaction_at_its_isolation_level():
    connection.ensure_connection()
    connection.connection.isolation_level = IsolationLevel.SERIALIZABLE
    with transaction.atomic():
        run("default", PAUSE, name="a")
        assert run("default", "SHOW transaction_isolation") == [("serializable",)]
        transaction.set_rollback(True)
    assert paused() == []


def test_a_last_statement_that_fails_commits_nothing_and_runs_no_hook():
    ran = []
    with pytest.raises(DataError), limited_transaction("default") as last:
        Pause.objects.create(destination="a", since="2030-01-01T00:00Z")
        transaction.on_commit(lambda: ran.append("hook"))
        last.append(Statement(DIVIDE, by=0))
    assert (paused(), ran) == ([], [])


def test_last_statements_do_not_commit_an_outer_transaction():
    with transaction.atomic():
        with limited_transaction("default") as last:
            last.append(Statement(PAUSE, name="a"))
        assert paused() == ["a"]
        transaction.set_rollback(True)
    assert paused() == []


@pytest.mark.parametrize(("threshold", "prepared"), [(2, 1), (None, 0)])
def test_they_are_prepared_only_if_the_host_allows_it(threshold, prepared):
    connection.ensure_connection()
    connection.connection.prepare_threshold = threshold
    for _ in range(2):
        assert [run("default", DIVIDE, by=2) for _ in range(5)] == [[(3,)]] * 5
        assert run("default", PREPARED) == [(prepared,)]
        # On a rollback, psycopg drops every prepared statement.
        with transaction.atomic():
            run("default", "SELECT 1")
            transaction.set_rollback(True)


@pytest.mark.parametrize("earlier", range(4))
def test_an_error_at_any_stage_of_preparing_leaves_the_statement_usable(earlier):
    for _ in range(earlier):
        run("default", DIVIDE, by=1)
    with pytest.raises(ProgrammingError):
        run_together("default", Statement("SELECT nothing"), Statement(DIVIDE, by=1))
    with pytest.raises(DataError):
        run("default", DIVIDE, by=0)
    assert paused() == []
    assert [run("default", DIVIDE, by=2) for _ in range(5)] == [[(3,)]] * 5


def test_large_parameters_and_results_do_not_block_each_other():
    large = "x" * 8_000_000
    first, second = (
        Statement("SELECT %(a)s::text", a=large),
        Statement("SELECT %(b)s::text", b=large),
    )
    run_together("default", first, second)
    assert first.result == second.result == [(large,)]


def test_a_session_that_the_server_ends_raises_the_servers_reason():
    end = Statement("SELECT pg_terminate_backend(pg_backend_pid())")
    with pytest.raises(OperationalError) as caught:
        run_together("default", end, Statement(PAUSE, name="a"))
    assert (caught.value.__cause__.sqlstate, connection.is_usable()) == ("57P01", False)


def test_after_an_interruption_no_statement_gets_anothers_answer():
    def interrupt(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGALRM, interrupt)
    with closing(connection.copy()) as blocker:
        blocker.cursor().execute("SELECT pg_advisory_lock(17)")
        connection.ensure_connection()
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            with pytest.raises((TimeoutError, OperationalError)):
                run("default", "SELECT pg_advisory_xact_lock(17)")
        finally:
            signal.signal(signal.SIGALRM, before)
    with pytest.raises(OperationalError):
        run("default", "SELECT 1")


@pytest.mark.parametrize("server_side_binding", [True, False])
def test_djangos_query_log_shows_them(monkeypatch, server_side_binding):
    monkeypatch.setitem(vars(connection.features), "uses_server_side_binding", server_side_binding)
    with CaptureQueriesContext(connection) as queries:
        run_together("default", Statement("SELECT 'one'"), Statement(DIVIDE, by=2))
    (logged,) = queries
    assert logged["sql"].startswith("SELECT 'one';\nSELECT 6 /")


def commented(execute, sql, params, many, context):
    """As sqlcommenter does."""
    return execute(f"{sql.strip()} /*route='a%%2Fb;\n'*/;", params, many, context)


def prefixed(execute, sql, params, many, context):
    """As django-pghistory does."""
    prefix = "SELECT set_config('host.login', %(host_user)s, true); "
    return execute(prefix + sql, params | {"host_user": USER}, many, context)


def surrounded(execute, sql, params, many, context):
    """As django-pgtrigger does, it takes the parameters for a list."""
    sql = f"-- it's; ours\nSET host.login = %s;\n{sql}; DO $$BEGIN NULL; END$$"
    return execute(sql, [USER, *params], many, context)


def preceded(execute, sql, params, many, context):
    context["cursor"].cursor.execute("SET host.login = %s", [USER])
    return execute(sql, params, many, context)


@pytest.mark.parametrize(
    ("wrapper", "user"), [(commented, None), (prefixed, USER), (surrounded, USER), (preceded, USER)]
)
def test_a_hosts_wrapper_may_add_to_them(wrapper, user):
    first = Statement("\nSELECT current_setting('host.login', true)")
    second = Statement(f"{DIVIDE}\n", by=2)
    with connection.execute_wrapper(wrapper):
        run_together("default", first, second)
        assert run("default", DIVIDE, by=3) == [(2,)]
    assert (first.result, second.result) == ([(user,)], [(3,)])
