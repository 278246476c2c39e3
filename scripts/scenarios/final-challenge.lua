-- The position and its line were composed by Jeremy Silman.
return {
    name = "The final challenge",
    variant = "chess",
    fen = "5r1k/1pN1R1pp/1Pb5/n1r1P1n1/7N/b2p4/7P/1R1Q2K1 w - - 0 1",
    side = "black",
    line = "Qxd3 Rc3 Qxc3 Nh3+ Qxh3 Bc5+ Qe3 Bxe3#",

    riders = {
        {
            square = "g5", player = true, perch = { 0, 0.78, -0.27 }, colour = { 0.75, 0.2, 0.04 },
            falls = "Your horse is rubble, and the floor is cold. The others must finish what you began.",
        },
        {
            square = "a3", must_survive = true, perch = { 0, 1.02, -0.17 }, colour = { 0.6, 0.05, 0.06 },
            falls = "The bishop is broken and your friend lies still. No mate can open the door now.",
            lost = "The white king falls, and the door swings open for nobody: the friend who had to go "
                .. "through it went down with the bishop. Could another piece have been given up?",
        },
        {
            square = "f8", perch = { 0, 1.12, 0.1 }, colour = { 0.7, 0.5, 0.08 },
            falls = "The tower comes down, and its rider rolls clear, bruised but whole.",
        },
    },

    opening = "The door is behind the white army, and it opens only to a victor. The game has gone on for an "
        .. "hour. You ride the black knight on g5; one friend clings to the bishop on a3, and the other "
        .. "holds the tower on f8. It is the bishop's rider who has to go on from here, whatever that costs.",
    task = "Checkmate White, with the bishop and its rider unharmed.",

    won = {
        heading = "The way is open",
        text = "The white army stands aside, and the door grinds back. Your friend climbs down from the "
            .. "bishop, looks back once, and runs. You saw the price, and you paid it.",
    },
    beaten = "Your king has fallen, and the door stays shut. White's threats are real: there is no time "
        .. "for a quiet move once the attack has begun.",
    drawn = "The game is drawn, and a draw opens no door. Only checkmate will do.",
}
