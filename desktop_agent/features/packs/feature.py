from desktop_agent.documents.scans.packs import PHONE_PHOTOS, TEXT_RECOGNITION
from desktop_agent.features.base import Feature, Host, PageContext, settings_page


class Extras(Feature):
    # Several features read documents, so these belong to none of them.
    packs = (TEXT_RECOGNITION, PHONE_PHOTOS)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        host.packs.cleaners[TEXT_RECOGNITION] = self._forget_recognised_text

    def _forget_recognised_text(self) -> None:
        from desktop_agent.documents.scans.recognition import Recogniser

        Recogniser(self.host.packs, self.host.directories.cache).forget()

    @settings_page(title="Extras", place=65)
    def page(self, context: PageContext) -> object:
        from .ui.page import ExtrasPage

        return ExtrasPage(self.host.packs, self.host.offered_packs())
