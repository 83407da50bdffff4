"""Draws a workflow as a Mermaid flowchart."""

from sagas.step import Step
from sagas.workflow import Workflow


def diagram(workflow: Workflow) -> list[str]:
    # Numbered, since a step may be named like a Mermaid keyword.
    node = {name: f"s{number}" for number, name in enumerate(workflow.steps)}
    lines = [f'start(["{workflow.name} version {workflow.version}"])', 'done(["COMPLETED"])']
    for name, step in workflow.steps.items():
        lines.append(node[name] + _box(step))
        arrow = '-->|"if its condition holds"|' if step.when else "-->"
        sources = [node[earlier] for earlier in workflow.layout.waits_for[name]] or ["start"]
        lines += [f"{source} {arrow} {node[name]}" for source in sources]
        if step.undo:
            lines.append(f'{node[name]} -.->|"undo"| {node[name]}u("{step.undo.operation}")')
    lines += [f"{node[name]} --> done" for name in workflow.layout.last]
    return ["flowchart TD", *(f"    {line}" for line in lines)]


def _box(step: Step) -> str:
    label = f"{step.name}<br/>{step.action.operation}"
    return f'{{{{"{label}<br/>pivot"}}}}' if step.pivot else f'["{label}"]'
