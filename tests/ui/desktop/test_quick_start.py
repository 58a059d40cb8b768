import json
import subprocess
import sys

from tests.fakes import MODEL

# It prints what is loaded when the window is whole, and again after a plain answer and all the warming up.
APP = """
import gc, json, sys
import desktop_agent.__main__ as program
from PySide6.QtWidgets import QApplication
from desktop_agent.ui.window.main_window import Window

async def start(window, session_id, start=Window._start):
    import asyncio

    window.ready.connect(lambda: print(json.dumps(list(sys.modules))))
    try:
        await start(window, session_id)
        window.pane.composer.sent.emit("Hello", False)
        while not window.pane.chat.last_end or window.pane.chat.running:
            await asyncio.sleep(0.01)
        print(json.dumps(list(sys.modules)))
        print(json.dumps([window.pane.chat.last_end.reason, gc.isenabled()]))
    finally:
        QApplication.exit()

Window._start = start
sys.exit(program.main())
"""
NOT_AT_THE_START = """pydantic openai httpx2 markdown_it pygments genai_prices psutil http.client
    desktop_agent.core.session desktop_agent.providers.connect desktop_agent.documents.reader
    desktop_agent.features.files.tools desktop_agent.features.office.tools"""
NOT_FOR_A_PLAIN_ANSWER = """anthropic openai.types.responses.response mcp keyring PIL pypdfium2 pypdf openpyxl docx pptx
    lxml xlrd xlsxwriter formualizer rattler ddgs chardet tree_sitter jsonschema tomlkit
    desktop_agent.ui.viewer.file_viewer desktop_agent.ui.viewer.grid desktop_agent.ui.approvals.dialog
    desktop_agent.ui.settings.dialog desktop_agent.documents.formats desktop_agent.documents.grid
    desktop_agent.documents.formulas.functions desktop_agent.documents.edit.pdf desktop_agent.documents.edit.text
    desktop_agent.documents.edit.workbook desktop_agent.documents.edit.writing"""
PREPARED = "from desktop_agent.ui.desktop.quick_start import prepare_python\nprepare_python()\n"


def printed_by(script, *options):
    output = subprocess.check_output([sys.executable, "-c", script, *options], text=True, timeout=120)
    return [json.loads(line) for line in output.splitlines()]


def test_the_start_and_a_plain_answer_load_nothing_heavy(newcomer, server, folder):
    options = ["--protocol", "chat", "--base-url", server.url("chat"), "--model", MODEL, "--workspace", str(folder)]

    at_start, later, outcome = printed_by(APP, *options)

    assert outcome == ["completed", True]
    assert not set(at_start) & {*NOT_AT_THE_START.split(), *NOT_FOR_A_PLAIN_ANSWER.split()}
    assert not set(later) & set(NOT_FOR_A_PLAIN_ANSWER.split())


def test_the_typed_models_of_the_sdk_load_when_they_are_asked_for():
    script = """
import json, sys, openai
print(json.dumps("openai.types.responses.response" in sys.modules))
from openai.types import Batch
from openai.types.responses import Response, tool_param
print(json.dumps([Batch.__name__, Response.__name__, hasattr(tool_param, "ToolParam"), hasattr(openai.types, "No")]))
"""
    assert printed_by(PREPARED + script) == [False, ["Batch", "Response", True, False]]
