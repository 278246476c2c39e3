---@type Lesson
return {
    name = "Draws",
    summary = "When nobody wins.",
    course = "Chess", order = 170,
    steps = {
        {
            board = "Kf7 Qg1 kh8",
            say = "A player who is not in check but has no move at all is in stalemate. That is a draw. See "
                .. "for yourself: put the queen on g6.",
            goal = "stalemate", mark = "g6",
            tip = "Put the queen on the ring.",
            well = "No check and no move: a draw, even though you have a queen!",
        },
        {
            board = "Kf7 Qg1 kh8",
            say = "Here is the same position. This time, win it.",
            goal = "mate",
            tip = "Give a check that he cannot escape.",
            well = "Much better. When you are winning, always leave him a move or give check.",
        },
        {
            board = "Kd4 kh8 pe4 nb8",
            say = "It is also a draw when nobody has enough left to give mate. Save the game: take the last "
                .. "pawn.",
            play = "Kxe4", mark = "e4",
            tip = "Your king can capture it.",
            well = "A king with only one knight, or one bishop, can never mate.",
        },
        {
            board = "Kh1 Qh5 Pg2 Ph2 kg8 pg7 qb2 ra2",
            say = "You are losing, but you can check for ever: on e8, on h5, and again. Bring this position "
                .. "back twice.",
            play = "Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7 Qh5+ Kg8", arrow = true,
            tip = "Go back and forth between e8 and h5.",
            well = "The same position three times: now you may claim a draw. In a game, click the scales.",
        },
        {
            fen = "8/8/4k3/8/2r5/8/4K3/5R2 w - - 99 80",
            say = "Here, nothing has been captured and no pawn has moved for almost fifty moves each. Make "
                .. "any move.",
            goal = "move",
            well = "That makes fifty, so a draw may be claimed. Two players can also simply agree to one.",
        },
    },
}
