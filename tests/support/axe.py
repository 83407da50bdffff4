"""Accessibility checks, by axe-core in the page's own browser."""

from axe_playwright_python.sync_playwright import Axe


def serious_violations(page):
    """One line for each element with a serious or critical fault. Empty if there is none."""
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
