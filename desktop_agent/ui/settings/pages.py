"""The titles of the settings pages, by the keys that `SettingsDialog.turn_to` takes."""

from desktop_agent.ui_kit.text.language import tr

PAGES = {
    "Models": tr("Models"),
    "Local models": tr("Local models"),
    "Permissions": tr("Permissions"),
    "Undo": tr("Undo"),
    "Memory": tr("Memory"),
    "Knowledge": tr("Knowledge"),
    "Web": tr("Web"),
    "Spending": tr("Spending"),
    "Skills": tr("Skills"),
    "Personas": tr("Personas"),
    "Webhook tools": tr("Webhook tools"),
    "MCP servers": tr("MCP servers"),
    "General": tr("General"),
}
