"""This table gives the window's plain words for what the lower layers say in their own terms.

Those sentences cannot change where they are written, since the model, programs and waiting approvals rely on them.
Each key is a template, as packaging/translation_templates.py finds it. Its plain wording is what gets translated.
"""

_ONLY = "It can change only this chat's folders"
_CONFINED = {
    f"In the sandbox: it can change only the workspace{asked}, {git} .git, and {can} use the network.": (
        f"{_ONLY}{asked}{records}, and {can} use the internet."
    )
    for asked in ("", " and what it asked for")
    for git, records in (("except", ""), ("including", ", including Git's own records"))
    for can in ("can", "cannot")
}

PLAIN = {
    # What protects the computer from commands.
    **_CONFINED,
    "In the sandbox: it cannot change your files or use the network.": (
        "It cannot change your files or use the internet."
    ),
    "It can use the network, and what it sends cannot be taken back.": (
        "It can use the internet, and what it sends cannot be taken back."
    ),
    "A command ran without a sandbox.": "A command ran without protection.",
    "Commands run in a sandbox ({name}).": "Commands run with protection.",
    "Install the bubblewrap package and restart the app to get one.": (
        "To get protection, ask whoever looks after this computer to install “bubblewrap”, and restart the app."
    ),
    "No sandbox: it can reach all your files and the network.": (
        "Not protected: it can reach all your files and the internet."
    ),
    "There is no sandbox here, so it can do anything that you can.": (
        "Nothing protects your computer here, so it can do anything that you can."
    ),
    "There is no sandbox, so a command can do anything that you can, and asks first.": (
        "Commands run without protection here. One can do anything that you can, so each asks first."
    ),
    "The app has one only on Linux and macOS.": "The app has this protection only on Linux and macOS.",
    "This version of macOS has no sandbox-exec.": "This version of macOS does not offer the protection.",
    "{kind} did not start ({fault}).": "The protection did not start ({fault}).",
    "Unless you allow more, they can change only the workspace, and cannot reach your home folder, secrets files or "
    "the network.": (
        "Unless you allow more, they can change only this chat's folders, and cannot reach your home folder, files "
        "with passwords or the internet."
    ),
    "Exit code {exitcode}": "Ended with code {exitcode}",
    # Folders.
    "List the workspace": "List the folder",
    "Listing the workspace": "Listing the folder",
    "Search the workspace for “{wanted}”": "Search the folder for “{wanted}”",
    "Searching the workspace for “{wanted}”": "Searching the folder for “{wanted}”",
    "Save it as a file in the workspace, and ask about that.": (
        "Save it as a file in this chat's folder, and ask about that."
    ),
    "The workspace includes {names}.": "This chat's folders include {names}.",
    "The workspace {workspace} is not a folder.": "{workspace} is not a folder.",
    "Further folders need a workspace.": "Further folders need a main folder.",
    "Undo covers only the workspace.": "Undo covers only this chat's folders.",
    "You can undo what it changes in the workspace.": "You can undo what it changes in this chat's folders.",
    "{names} is outside the workspace.": "{names} is outside this chat's folders.",
    "{names} are outside the workspace.": "{names} are outside this chat's folders.",
    "Press Read above the message box, or run “desktop-agent instructions” in this folder.": (
        "Press Read above the message box."
    ),
    # Jobs.
    "It was answered, or the turn has moved on.": "It was answered, or the job has moved on.",
    "Call {call} is not waiting for approval.": "That step is not waiting for approval.",
    "The files that this turn changed cannot be listed.": "The files that this job changed cannot be listed.",
    "The model ended its turn without an answer.": "The assistant stopped without an answer.",
    "The persona and the tools can change only between turns.": "The persona can change only between jobs.",
    "The summary cannot change during a turn.": "The summary cannot change during a job.",
    "There is no ended turn to go on from.": "There is no earlier job to go on from.",
    "This turn has cost {words}, and the cap for a turn is {words2}.": (
        "This job has cost {words}, and the cap for a job is {words2}."
    ),
    "This turn has reached its cap of {n} request to the model.": (
        "This job has reached its cap of {n} request to the model."
    ),
    "This turn has reached its cap of {n} requests to the model.": (
        "This job has reached its cap of {n} requests to the model."
    ),
    "Turn {turn} did not change {join}, and {number} more.": "That job did not change {join}, and {number} more.",
    "Turn {turn} did not change {join}.": "That job did not change {join}.",
    "Turn {turn} of this session changed no files.": "That job changed no files.",
    # The assistant and its helpers.
    "Sub-agent: {value}": "Helper: {value}",
    "Sub-agents": "Helpers",
    "Done, with {n} call": "Done, in {n} step",
    "Done, with {n} calls": "Done, in {n} steps",
    "The agent is still working.": "The assistant is still working.",
    "Write the instructions that the agent should follow.": "Write the instructions that the assistant should follow.",
    "Ollama sends your messages, and what the agent reads, to its cloud for this model.": (
        "Ollama sends your messages, and what the assistant reads, to its cloud for this model."
    ),
    "Your messages, and what the agent reads, are sent to {address}.": (
        "Your messages, and what the assistant reads, are sent to {address}."
    ),
    "Your messages, and what the agent reads, are sent to {baseurl}.": (
        "Your messages, and what the assistant reads, are sent to {baseurl}."
    ),
    # Chats.
    "Cannot open the session in {folder}: {strerror}.": "Cannot open the chat in {folder}: {strerror}.",
    "Cannot open the session in {folder}: {words}.": "Cannot open the chat in {folder}: {words}.",
    "Cannot read the session in {folder}: {strerror}.": "Cannot read the chat in {folder}: {strerror}.",
    "Cannot read the session in {folder}: {words}.": "Cannot read the chat in {folder}: {words}.",
    "Session {name} is open in another window or command.": "This chat is open in another window or command.",
    "Session {name} was saved by a newer Desktop Agent.": "This chat was saved by a newer Desktop Agent.",
    "There is no session {name}.": "There is no chat {name}.",
    "There is no session {sessionid}.": "There is no chat {sessionid}.",
    "The session is closed.": "The chat is closed.",
    "This session cannot read files.": "This chat cannot read files.",
    "This session keeps no checkpoints.": "Undo is switched off for this chat.",
    # How much a model can keep in mind.
    "From here on the conversation is compacted to fit.": "From here on, the earlier part is summed up to fit.",
    "That is too long for this model: it would take over a third of its window.": (
        "That is too long for this model: it would take over a third of what the model can keep in mind."
    ),
    "The model's window of {number} tokens is too small: the tools and instructions alone take about {number2}.": (
        "This model can keep too little in mind: it has room for {number} pieces of text, and the app's own "
        "instructions take about {number2}."
    ),
    "The server dropped part of this conversation to fit a window of about {number} tokens, so the model may have "
    "missed something.": (
        "The server dropped part of this chat, since it has room for only about {number} pieces of text, so the model "
        "may have missed something."
    ),
    "{name} has a window of {trainedwindow} tokens, too few for a chat.": (
        "{name} can keep too little in mind for a chat."
    ),
}
