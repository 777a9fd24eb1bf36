"""Where cards, rulings, rules and art are published."""

from attrs import frozen

from app.download.client import Client


@frozen
class Services:
    bulk_data: str
    """Scryfall's list of its bulk files."""
    rules_page: str
    """The page that links to the rules, whose own address keeps changing."""
    rules_fallback: str
    """An address that redirects to the rules."""
    art_domain: str
    """Art is fetched from nowhere else, whatever an imported file says."""
    client: Client


LIVE = Services(
    bulk_data="https://api.scryfall.com/bulk-data",
    rules_page="https://magic.wizards.com/en/rules",
    rules_fallback="https://api.academyruins.com/link/cr",
    art_domain="scryfall.io",
    client=Client(),
)
