import json

from click.testing import CliRunner

from campaign.cli.main import program


def run(command, status=0, answers=()):
    lines = "".join(f"{answer}\n" for answer in answers)
    result = CliRunner().invoke(program, command.split(), input=lines, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def report(arguments):
    return json.loads(run(f"simulate {arguments} --seed 1 --json").splitlines()[-1])
