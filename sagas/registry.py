"""The workflows that this process knows."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sagas.models import Saga
    from sagas.workflow import Workflow

workflows: dict[tuple[str, int], "Workflow"] = {}


def workflow_of(saga: "Saga") -> "Workflow | None":
    return workflows.get((saga.workflow, saga.workflow_version))
