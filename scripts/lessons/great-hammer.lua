---@type Lesson
return {
    name = "The hammer",
    summary = "It strikes beside its path.",
    course = "Great Chess", order = 330, variant = "great",
    steps = {
        {
            board = "Hc2",
            say = "The hammer moves like a rook. Stop on both rings.",
            piece = "c2", visit = "c5 g5",
            well = "Now for its swing.",
        },
        {
            board = "He3 nf7",
            say = "It strikes to the left and right of any empty square that it could move to. The marked "
                .. "squares ahead are all in its reach. Take the knight.",
            play = "e3f7", danger = "d4-d10 f4-f10", arrow = true,
            tip = "Click the hammer, and then the knight.",
            well = "It ends on its victim’s square, as every piece does.",
        },
        {
            board = "He3 qe7 bd5",
            say = "It never captures on its own row or column. Which piece can it take?",
            play = "e3d5",
            wrong = {
                e3e7 = "The queen stands on the hammer’s path, and it only strikes beside it.",
            },
            tip = "Look one column to the left.",
            well = "Right in front of a hammer is a safe place.",
        },
        {
            board = "He3 Pe5 rf8 nh4",
            say = "Where its path is blocked, its swing ends too. Find the capture.",
            play = "e3h4",
            wrong = {
                e3f8 = "Your pawn on e5 blocks the path, so the hammer cannot get beside the rook.",
            },
            tip = "Its path to the right is free. What stands beside that?",
            well = "It swings along rows just as it does along columns.",
        },
    },
}
