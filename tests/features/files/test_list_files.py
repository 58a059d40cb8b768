import re
import sys

import pytest

from desktop_agent.core.protocol.tool import RESULT_LIMIT
from desktop_agent.features.files.tools import list_files
from tests.links import link


def names(output):
    return [row.split("  ")[0] for row in output.text.splitlines()]


async def test_a_folder_is_listed_with_paths_that_the_other_tools_take(desk):
    desk.put("reports/B.csv", "x" * 1500)
    desk.put("reports/a/deep.txt", "x")
    action = desk.prepare("list_files", path="reports")
    output = await desk.run(action)
    assert (action.title, action.label, output.summary) == ("List reports", "Listing reports", "Listed 2 items")
    assert re.fullmatch(r"reports/a/\nreports/B\.csv  \(1\.5 kB, \d{4}-\d\d-\d\d \d\d:\d\d\)", output.text)
    deeper = await desk.call("list_files", path="reports", depth=2)
    assert names(deeper) == ["reports/a/", "reports/a/deep.txt", "reports/B.csv"]


async def test_depth_stays_out_of_links_secrets_and_bulk(desk):
    for name in ("../outside/a", ".ssh/b", "node_modules/c"):
        desk.put(name, "")
    link(desk.folder / "way-out", "../outside")
    output = await desk.call("list_files", path=".", depth=5)
    assert output.text == ".ssh/  (not opened)\nnode_modules/  (not opened)\nway-out  (link)"
    assert names(await desk.call("list_files", path="node_modules")) == ["node_modules/c"]


async def test_the_pages_add_up_to_the_folder(desk):
    expected = [f"{i:04}" + "n" * 100 for i in range(600)]
    for name in expected:
        desk.put(name, "")
    first = await desk.call("list_files", path=".")
    start = int(re.search(r"of 600\. For more, call list_files with start=(\d+)", first.text)[1])
    assert len(first.text) <= RESULT_LIMIT
    assert names(first)[:-1] + names(await desk.call("list_files", path=".", start=start)) == expected


async def test_a_listing_that_gave_up_says_so(desk, monkeypatch):
    monkeypatch.setattr(list_files, "MOST_ENTRIES", 2)
    for name in "abc":
        desk.put(name, "")
    assert "Only the first 2 entries" in (await desk.call("list_files", path=".")).text


async def test_what_cannot_be_listed(desk):
    assert (await desk.call("list_files", path="")).text == "[The folder is empty.]"
    desk.put("reports/a.txt", "")
    assert (await desk.refusal("list_files", path="reports/a.txt")).code == "not_a_folder"
    assert (await desk.refusal("list_files", path="reports", start=2)).code == "out_of_range"
    assert "Did you mean: reports?" in str(await desk.refusal("list_files", path="report"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
async def test_odd_names_stay_on_one_valid_line(desk):
    desk.put("two\nlines\udcff", "")
    assert names(await desk.call("list_files", path=".")) == ["two\\nlines\\udcff"]
