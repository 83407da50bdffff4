from dataclasses import dataclass, field

SHOWN = 30


@dataclass
class Report:
    figures: dict[str, object] = field(default_factory=dict)
    violations: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        width = max(map(len, self.figures), default=0)
        lines = [f"{name:<{width}}  {value}" for name, value in self.figures.items()]
        lines += [f"VIOLATION  {violation}" for violation in self.violations[:SHOWN]]
        return "\n".join(["", *lines, f"{len(self.violations)} violations"])
