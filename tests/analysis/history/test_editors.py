import pytest

from bot.analysis.history.editors import Bots, is_imported, is_registered
from bot.common.records import Editor

BOT_NAMES = (
    "ClueBot NG,SmackBot,Cydebot,Xqbot,Addbot,Luckas-bot,Thijs!bot,Citation bot 1,Tawkerbot2,"
    "AnomieBOT,BOTarate,BotMultichill,RobotQuistnix,Rubinbot,Dexbot,Arbibot,Numbot,Musabot,"
    "CrystalBot,MetalBot,Бот Вася,en>SmackBot,Conversion script,TXiKiBoT,DumZiBoT"
)
PEOPLE = (
    "Talbot,Abbott,Abbot,TALBOT,ABBOTT,John Talbot,JohnTalbot,jtalbot,Talbot99,Cabot,JohnCabot,"
    "Chabot,Botanist,Bottle,Robotics fan,Sabotage,Botond,Botéro,Тальбот,Ботаник,en>Talbot,BoTox,"
    "Mr Robot,Turbot,Barbot,Jtalbot"
)


@pytest.mark.parametrize("name", BOT_NAMES.split(","))
def test_the_convention_knows_bots(name):
    assert name in Bots()


@pytest.mark.parametrize("name", PEOPLE.split(","))
def test_the_convention_spares_people(name):
    assert name not in Bots()


def test_the_wikis_lists_replace_the_convention():
    bots = Bots(frozenset({"Tidy Helper"}), by_convention=False)
    assert "Tidy Helper" in bots
    assert "de>Tidy Helper" in bots
    assert "Mr Robot" not in bots


@pytest.mark.parametrize(
    "editor",
    [
        Editor("192.0.2.7"),
        Editor("192.0.2.xxx"),
        Editor("2001:DB8:0:0:0:0:0:1"),
        Editor("2001:db8::1"),
        Editor("imported>192.0.2.7"),
        Editor("dialup-17.pool.example.net"),
        Editor("~2026-12345-67", 81),
        Editor("en>~2026-12345-67"),
    ],
)
def test_addresses_and_temporary_accounts_are_unregistered(editor):
    assert not is_registered(editor)


@pytest.mark.parametrize("name", ["Ann", "1984", "J.R.R. Fan", "Ann:Bo", "~Ann", "en>Ann"])
def test_an_account_is_registered_even_if_the_export_lacks_its_id(name):
    assert is_registered(Editor(name))


def test_imported_authors_are_told_apart():
    assert is_imported(Editor("en>Ann"))
    assert not is_imported(Editor("Ann", 3))
