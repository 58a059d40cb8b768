from desktop_agent.documents.scans.packs import PHONE_PHOTOS, TEXT_RECOGNITION
from desktop_agent.features.base import Feature, PageContext, settings_page


class Extras(Feature):
    # Several features read documents, so these belong to none of them.
    packs = (TEXT_RECOGNITION, PHONE_PHOTOS)

    @settings_page(title="Extras", place=65)
    def page(self, context: PageContext) -> object:
        from .ui.page import ExtrasPage

        return ExtrasPage(self.host.packs, self.host.offered_packs())
