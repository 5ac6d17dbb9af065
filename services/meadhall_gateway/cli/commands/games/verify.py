import click

from meadhall.engine.records.verification import verify


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
def command(file: str) -> None:
    """Check a saved match record offline: exit 0, or 1 with the first thing that is wrong."""
    try:
        with click.open_file(file, "rb") as source:
            verdict = verify(source.read())
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
    record, result = verdict.record, verdict.record.result
    click.echo(f"Match {record.id!r} of {record.game}: {len(record.entries)} versions.")
    if verdict.older:
        click.echo(
            f"It is from an older release ({verdict.older}). Only its hash chain, its seed's hash and the replay of "
            "its events were checked; its commands were not decided again."
        )
    else:
        click.echo("Every command was decided again from the seed, and gave the recorded events and result.")
    if verdict.forked_from:
        click.echo(
            "It is a fork of {!r} at version {}, whose position was taken as given.".format(*verdict.forked_from)
        )
    if not verdict.has_standard_components:
        click.echo("Its components are not those that this release ships.")
    click.echo(
        f"Compare these with what the match showed:\n"
        f"  seed_hash   {record.seed_hash}\n"
        f"  components  {verdict.components}\n"
        f"  head        {record.head}\n"
        f"  result      ranks {result.ranks and list(result.ranks)}, {result.reason!r}"
    )
