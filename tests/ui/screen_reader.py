"""Starts the app, and prints as JSON what a screen reader learns of it through AT-SPI. Needs a session bus and X."""

import json
import subprocess
import sys
import time
from collections import deque

from jeepney import DBusAddress, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

ENABLED, FOCUSABLE, FOCUSED, SHOWING = (1 << bit for bit in (8, 11, 12, 25))
REGISTRY = "org.a11y.atspi.Registry"


def until(find):
    deadline = time.monotonic() + 25
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up at line {find.__code__.co_firstlineno}"
        time.sleep(0.2)
    return found


class Reader:
    def __init__(self):
        session = open_dbus_connection()
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        self.bus = open_dbus_connection(
            unwrap_msg(session.send_and_get_reply(new_method_call(launcher, "GetAddress")))[0]
        )
        status = launcher.with_interface("org.a11y.Status")
        session.send_and_get_reply(Properties(status).set("ScreenReaderEnabled", "b", True))
        rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object", member="Announcement")
        self.bus.send_and_get_reply(message_bus.AddMatch(rule))
        self.heard = self.bus.filter(rule, queue=deque()).queue
        self.call((REGISTRY, "/org/a11y/atspi/registry"), "Registry", "RegisterEvent", "sass", ("object:", [], ""))

    def call(self, node, interface, method, *arguments):
        address = DBusAddress(node[1], node[0], f"org.a11y.atspi.{interface}")
        return self.bus.send_and_get_reply(new_method_call(address, method, *arguments), timeout=30).body

    def tree(self, node=(REGISTRY, "/org/a11y/atspi/accessible/root")):
        """What shows, in reading order."""
        found = []
        children = self.call(node, "Accessible", "GetChildren")[0]
        for child in children if isinstance(children, list) else ():
            (state, *_), (role,) = (self.call(child, "Accessible", name)[0:1] for name in ("GetState", "GetRoleName"))
            if isinstance(state, list) and (state[0] & SHOWING or role == "application"):
                address = DBusAddress(child[1], child[0], "org.a11y.atspi.Accessible")
                name = self.bus.send_and_get_reply(Properties(address).get("Name")).body[0][1]
                text = self.call(child, "Text", "GetText", "ii", (0, -1))[0] if role in ("text", "label") else ""
                focusable = bool(state[0] & FOCUSABLE)
                flags = {"focusable": focusable, "focused": focusable and bool(state[0] & FOCUSED)}
                flags["enabled"] = bool(state[0] & ENABLED)
                found += [{"role": role, "name": name, "text": text, **flags}, *self.tree(child)]
        return found

    def tree_with(self, name):
        try:
            return until(lambda: (tree := self.tree()) and any(node["name"].strip() == name for node in tree) and tree)
        except AssertionError:
            raise AssertionError(f"{name} is not in {self.tree()}") from None

    def announcements(self):
        self.tree()  # Signals arrive while it waits for replies.
        return [message.body[3][1] for message in self.heard]


def keys(*words):
    subprocess.run(["xdotool", *words], check=True)


def send(text):
    keys("type", text)
    keys("key", "Return")


def focus(title):
    keys("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")


def main():
    reader = Reader()
    with subprocess.Popen([sys.executable, "-m", "desktop_agent", *sys.argv[1:]]) as app:
        try:
            reader.tree_with("New chat")
            focus("^Desktop Agent$")
            trees = {"empty": until(lambda: (tree := reader.tree()) and any(n["focused"] for n in tree) and tree)}
            send("Write a note")
            trees["approval"] = reader.tree_with("Allow")
            until(reader.announcements)
            # An approval takes no answer in its first moments.
            until(lambda: any(node["name"].strip() == "Allow" and node["enabled"] for node in reader.tree()))
            focus("^Desktop Agent$")
            send("Never mind")
            until(lambda: any("Very well" in each for each in reader.announcements()))
            trees["answered"] = reader.tree()
            print(json.dumps({"trees": trees, "announced": reader.announcements()}))
        finally:
            app.terminate()


if __name__ == "__main__":
    main()
