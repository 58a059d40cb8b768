import json
import subprocess

from desktop_agent.cli.mcp_server.serving import LONGEST_LINE


def test_a_line_past_the_limit_is_dropped_and_the_next_is_answered(program, folder):
    def ping(number, padding=0):
        return " " * padding + json.dumps({"jsonrpc": "2.0", "id": number, "method": "ping"}) + "\n"

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*program, "mcp"], cwd=folder, text=True, **pipes) as process:
        try:
            process.stdin.write(ping(1, LONGEST_LINE) + ping(2))
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["id"] == 2
            assert "was ignored" in process.communicate(timeout=60)[1]
        finally:
            process.kill()
