---@type Lesson
return {
    name = "The eagle",
    summary = "The longest leap.",
    course = "Great Chess", order = 315, variant = "great",
    steps = {
        {
            board = "Ae3",
            say = "The eagle flies three squares one way, and then one or two to the side. Fly three "
                .. "forward and one to the right.",
            play = "e3f6", mark = "f6",
            tip = "Fly to the ring on f6.",
            well = "Three and one.",
        },
        {
            board = "Af6",
            say = "Now three and two. Stop on both rings.",
            piece = "f6", visit = "c4 f2",
            well = "From the middle it reaches sixteen squares.",
        },
        {
            board = "Ae3 Pd4 Pe4 Pf4 qf5 rc6",
            say = "It flies over everything, but it cannot strike what is close. Capture the piece that it "
                .. "can reach.",
            play = "e3c6",
            wrong = {
                e3f5 = "The queen is too close: an eagle always flies three squares first.",
            },
            tip = "Three forward, and two to the left.",
            well = "To be safe from an eagle, stand near it.",
        },
    },
}
