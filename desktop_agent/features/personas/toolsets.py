"""The names that a persona chooses among, known without importing the tools."""

TOOLSETS: dict[str, tuple[str, ...]] = {
    "files": (
        "read_file",
        "list_files",
        "search_files",
        "write_file",
        "edit_file",
        "append_file",
        "move_files",
        "delete_files",
    ),
    "commands": ("run_command", "run_python", "background_command"),
    "knowledge": ("search_knowledge",),
    "web": ("web_search", "fetch_url"),
    "memory": ("save_memory", "view_memory"),
    "planning": ("update_plan", "recall"),
    "delegate": ("delegate",),
    "skills": ("list_skills", "view_skill", "install_skill_packages"),
    "webhooks": (),
    "mcp": (),
}
_OTHERS = ("find_tools", "call_tool")

# A webhook with one of these names would pass for a built-in tool, or be allowed along with a whole toolset.
RESERVED = frozenset((*TOOLSETS, *(name for names in TOOLSETS.values() for name in names), *_OTHERS))
