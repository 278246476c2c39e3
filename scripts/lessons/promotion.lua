---@type Lesson
return {
    name = "Promotion",
    summary = "A pawn becomes a queen.",
    course = "Chess", order = 140,
    steps = {
        {
            board = "Pe7",
            say = "A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. Step "
                .. "forward, and choose the queen.",
            play = "e8=Q", mark = "e8",
            tip = "This time, choose the queen.",
            well = "A new queen! You may have her even if your first one is still on the board.",
        },
        {
            board = "Pc7 nc8 rd8",
            say = "The way ahead is blocked, but a capture gets you there too. Make a queen.",
            play = "cxd8=Q",
            tip = "Take the rook, and choose the queen.",
            well = "A rook captured and a queen made, in one move.",
        },
        {
            board = "Kh1 Ph2 Pc7 ke7 qa7",
            say = "Now and then a knight is better. Make one that attacks the king and the queen at once, "
                .. "and then take the queen.",
            play = "c8=N+ Kd7 Nxa7", mark = "c8",
            wrong = {
                ["c8=Q"] = "That only makes it one queen each. A knight on c8 would win hers.",
            },
            tip = "A knight on c8 attacks both e7 and a7.",
            well = "The king had to move, so the queen was yours.",
        },
    },
}
