import shutil
import tempfile
from pathlib import Path

import click

from tests.deploy.chaos.faults import BAD_LUCK_EVERY, plan
from tests.deploy.chaos.run import CLOCK_S, report, run_chaos
from tests.deploy.rig.deployment import Deployment


@click.command()
@click.option("--faults", default=200, type=click.IntRange(2), show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--replicas", default=2, type=click.IntRange(1), show_default=True)
@click.option("--tables", default=2, type=click.IntRange(1, 4), show_default=True, help="For each game.")
@click.option("--game", "games", multiple=True, help="Only this game; may be repeated.")
@click.option("--cluster", is_flag=True, help="On a Redis Cluster.")
@click.option("--sentinel", is_flag=True, help="With failover: nodes also lose their disks, and one is gone for good.")
@click.option("--bad-luck-every", default=BAD_LUCK_EVERY, type=click.IntRange(1), show_default=True, metavar="FAULTS")
@click.option("--without-appendonly", is_flag=True, help="To see the checks fail.")
def main(faults, seed, replicas, tables, games, cluster, sentinel, bad_luck_every, without_appendonly):
    """Plays through random faults, and exits with 1 if a promise was broken."""
    if cluster and sentinel:
        raise click.UsageError("Choose either --cluster or --sentinel.")
    folder = Path(tempfile.mkdtemp(prefix="meadhall-chaos-"))
    click.echo(f"Starting. The logs are in {folder}, and are kept if a promise is broken.")
    forgetful = ["--appendonly", "no"] if without_appendonly else []
    options = {"games": list(games), "variables": {"REPLICAS": replicas}, "redis_arguments": forgetful}
    with Deployment(
        folder, ["cluster"] * cluster + ["sentinel"] * sentinel, own_wall_clock=True, **options
    ) as deployment:
        planned = plan(seed, faults, deployment.up(), CLOCK_S, bad_luck_every)
        findings, _ = run_chaos(deployment, seed, faults, tables, click.echo, planned=planned)
    click.echo(f"\n{report(findings, planned)}")
    if findings.failures:
        raise SystemExit(1)
    shutil.rmtree(folder)


main()
