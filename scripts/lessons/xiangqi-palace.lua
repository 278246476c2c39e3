---@type Lesson
return {
    name = "The palace",
    summary = "The general, and those who guard him.",
    course = "Xiangqi", order = 225, variant = "xiangqi",
    steps = {
        {
            board = "Ke1 Pa4 kd10 pi7",
            say = "The general is your king. He takes one step along a line, and never leaves the palace, "
                .. "the box with the cross. Stop on both rings.",
            piece = "e1", visit = "e2 f2",
            well = "Nine points are all that he has.",
        },
        {
            board = "Ke1 Ad1 Pa4 kd10 pi7",
            say = "The advisor stays in the palace too. It takes one step along the slanting lines. Stop on "
                .. "both rings.",
            piece = "d1", visit = "e2 f3",
            well = "In the middle of the palace it shields the general.",
        },
        {
            board = "Bc1",
            say = "The elephant goes exactly two steps on a slant. It never crosses the river. Stop on both "
                .. "rings.",
            piece = "c1", visit = "e3 g5",
            well = "That is as far as it goes: elephants defend.",
        },
        {
            board = "Be3 nf4 rg5 pc5",
            say = "An elephant cannot jump: a piece halfway blocks it. Make the capture that is possible.",
            play = "e3c5", danger = "f4",
            wrong = {
                e3g5 = "The horse on f4 is in the way. That is called blocking the elephant’s eye.",
            },
            tip = "The way to the left is free.",
            well = "Well spotted.",
        },
        {
            board = "Ke1 Pa4 kd10 pi7",
            say = "The two generals may never face each other with nothing between them. Move yours, "
                .. "without breaking that rule.",
            piece = "e1", goal = "move", danger = "d1",
            well = "So a general guards a whole open line. That helps to give mate!",
        },
    },
}
