from campaign.tui.play.table import Table
from campaign.tui.tables.duel_screen import DuelScreen


class Hands(Table):
    def draw(self, canvas):
        for seat, hand in enumerate(self.frame.view["hands"]):
            canvas.text(1, seat, f"{self.frame.seats[seat].name} holds {' '.join(hand)}")


class HighCardScreen(DuelScreen):
    def compose_table(self):
        yield Hands()
