"""Commands get only the environment variables on the allow-list, and those that the user passed."""

from dataclasses import replace

import pytest

from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.features.skills.environments import _steps
from desktop_agent.workspace.commands.environment.variables import command_environment
from tests.workspace.commands.bench import Bench, posix_only

SHOW = "import os; print(dict(os.environ))"


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    for name in ("GITHUB_TOKEN", "AWS_SECRET_ACCESS_KEY", "SHOP_DATABASE", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, f"hidden-{name.lower()}")
    monkeypatch.setenv("JAVA_HOME", "/opt/coffee")


@posix_only
@pytest.mark.parametrize("way", ["command", "background", "python"])
async def test_only_the_usual_variables_arrive(bench, way):
    output = await (bench.python(SHOW) if way == "python" else bench.run("env", background=way == "background"))

    assert "/opt/coffee" in output.text
    assert "hidden-" not in output.text


@pytest.mark.parametrize(
    ("name", "value", "passed"),
    [
        ("HTTPS_PROXY", "http://proxy.example:3128", True),
        ("HTTPS_PROXY", "http://ann:tulip@proxy.example:3128", False),
        ("ALL_PROXY", "ann:tulip@proxy.example:3128", False),
        ("PIP_INDEX_URL", "https://packages.example/simple", True),
        ("PIP_INDEX_URL", "https://packages.example/simple?key=tulip", False),
        ("PIP_INDEX_URL", "https://packages.example/tulip0tulip1tulip2/simple", False),
        ("SYSTEMROOT", r"C:\Windows", True),
        ("LC_TIME", "C", True),
        ("LC_PASSWORD", "tulip", False),
    ],
)
def test_a_setting_is_passed_unless_it_may_sign_in(monkeypatch, name, value, passed):
    monkeypatch.setenv(name, value)

    assert (name in command_environment(())) == passed


async def test_a_variable_is_passed_in_its_folder_alone_and_a_models_key_never(folder, tmp_path):
    (other := tmp_path.resolve() / "other").mkdir()
    app = App(Directories.find(), Options())
    app.settings.update(lambda old: replace(old, passed_variables={str(folder): ("SHOP_DATABASE", "OPENAI_API_KEY")}))
    try:
        here, there = [(await Bench(place, app.shell).python(SHOW)).text for place in (folder, other)]
    finally:
        await app.close()

    assert "hidden-shop_database" in here
    assert here.count("hidden-") == 1
    assert "hidden-" not in there


@posix_only
@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("echo Set GITHUB_TOKEN first; false", "environment: GITHUB_TOKEN."),
        ('echo "using ${SHOP_DATABASE}"', "environment: SHOP_DATABASE."),
        ("echo Unable to locate credentials; false", "only the usual environment variables"),
        ("echo GITHUB_TOKEN is in the manual", ""),
        ("echo $JAVA_HOME; false", ""),
    ],
)
async def test_a_result_that_suggests_a_missing_variable_says_how_to_pass_it(unboxed, command, hint):
    text = (await unboxed.run(command)).text

    assert hint in text
    assert ("Settings → Permissions" in text) == bool(hint)


def test_installing_a_skills_packages_can_still_sign_in_to_an_index(monkeypatch, tmp_path):
    monkeypatch.setenv("UV_INDEX_SHOP_PASSWORD", "tulip")

    environment = command_environment((), _steps("uv", tmp_path, ["stripes"])[-1].variables)

    assert environment["UV_INDEX_SHOP_PASSWORD"] == "tulip"
    assert "GITHUB_TOKEN" not in environment
