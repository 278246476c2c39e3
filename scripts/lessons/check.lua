---@type Lesson
return {
    name = "Check",
    summary = "Attacking the king, and three ways to save yours.",
    course = "Chess", order = 150,
    steps = {
        {
            board = "Kg1 Ra1 ke6",
            say = "An attack on the king is called check. Move your rook so that it attacks the black king.",
            goal = "check",
            tip = "Put the rook on the same row or column as the black king.",
            well = "Check! Black must deal with that at once.",
        },
        {
            board = "Ke1 Pa2 kg8 ra8", before = "Re8+",
            say = "Now you are in check! There are three ways out. The first: move your king away.",
            goal = "move", danger = "e2",
            well = "Out of the line of fire.",
        },
        {
            board = "Kg1 Pf2 Pg2 Ph2 Bd3 kg8 pg7 ra8", before = "Ra1+",
            say = "Check again, and your king has nowhere to go. The second way: put a piece in between.",
            play = "Bf1", mark = "f1",
            wrong = {
                ["Bb1 Rxb1"] = "That blocks it, but nobody guards the bishop there. Block next to your "
                    .. "king.",
            },
            well = "Blocked, and your king guards the bishop.",
        },
        {
            board = "Kg1 Pf2 Pg2 Ph2 Bc3 kg8 pg7 re8", before = "Re1+",
            say = "The third way is often the best: capture the attacker.",
            play = "Bxe1",
            well = "Move, block or capture. If none of the three works, it is checkmate.",
        },
    },
}
