from types import MappingProxyType

from spacetable.bots import RandomBot
from spacetable.games.sos.game import SosGame


class BeaconGame(SosGame):
    id = "beacon"
    bots = MappingProxyType(dict.fromkeys(("random", "wild", "nameless"), RandomBot))
    roles = MappingProxyType({"beacon": ("roll",)})

    @classmethod
    def default_pack(cls):
        return SosGame.default_pack().replace('"sos"', '"beacon"')
