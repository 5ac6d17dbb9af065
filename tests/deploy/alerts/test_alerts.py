"""The deployment's alerts, judged by Prometheus's own `promtool`."""

import re
from pathlib import Path

import pytest
import yaml

from tests.deploy.alerts.cases import CASES, fires, up
from tests.deploy.alerts.promtool import promtool

FOLDER = Path(__file__).parents[3] / "deploy/prometheus"
GROUPS = yaml.safe_load((FOLDER / "alerts.yml").read_text())["groups"]
RULES = {rule["alert"]: rule for group in GROUPS for rule in group["rules"]}


def as_test(alert, case):
    firing = f'ALERTS{{alertname="{alert}", alertstate="firing"}}'
    if case.labels is None:
        query, expected = f"count_over_time({firing}[{case.minute - case.since}m1s])", []
    else:
        labels = ", ".join(f'{name}="{value}"' for name, value in case.labels.items())
        query, expected = f"count by ({', '.join(case.labels)}) ({firing})", [{"labels": f"{{{labels}}}", "value": 1}]
    return {
        "interval": "1m",
        "input_series": [{"series": series, "values": values} for series, values in case.series.items()],
        # The comment names the case in promtool's report.
        "promql_expr_test": [
            {"expr": f"{query} # {case.why}", "eval_time": f"{case.minute}m", "exp_samples": expected}
        ],
    }


def judge(alert, cases, folder):
    (folder / "rule.yml").write_text(yaml.safe_dump({"groups": [{"name": alert, "rules": [RULES[alert]]}]}))
    tests = {"rule_files": ["rule.yml"], "evaluation_interval": "1m", "tests": [as_test(alert, one) for one in cases]}
    (folder / "tests.yml").write_text(yaml.safe_dump(tests))
    promtool("test", "rules", folder / "tests.yml")


@pytest.mark.parametrize("alert", sorted(RULES.keys() | CASES.keys()))
def test_each_alert_fires_and_stays_quiet(alert, tmp_path):
    cases = CASES.get(alert, [])
    assert {case.labels is None for case in cases} == {True, False}, "it needs a case that fires and a quiet one"
    judge(alert, cases, tmp_path)


def test_the_loss_of_each_scraped_service_fires(tmp_path):
    (job,) = yaml.safe_load((FOLDER / "prometheus.yml").read_text())["scrape_configs"]
    names = set(job["dns_sd_configs"][0]["names"]) - {"backup"}
    running = {up(name): "1x5" for name in names}
    judge("ServiceMissing", [fires(one, running | {up(one): "1 stale"}, 5, service=one) for one in names], tmp_path)


def test_prometheus_takes_the_whole_file():
    promtool("check", "rules", FOLDER / "alerts.yml")
    assert len(RULES) == sum(len(group["rules"]) for group in GROUPS), "two rules have one name"


def test_no_rule_uses_a_function_that_misses_a_first_event():
    assert [name for name, rule in RULES.items() if re.search(r"\b(i?rate|increase|i?delta)\s*\(", rule["expr"])] == []
