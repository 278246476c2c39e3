---@type Lesson
return {
    name = "Two surprises",
    summary = "No move loses, and so does endless check.",
    course = "Xiangqi", order = 240, variant = "xiangqi",
    steps = {
        {
            board = "Ke1 Pd7 kd10",
            say = "In Xiangqi, a side with no move loses, even without a check. Take away the black "
                .. "general’s last step.",
            goal = "stalemate",
            tip = "Step forward, so that your soldier guards d9.",
            well = "In chess that would be a draw. Here, you win!",
        },
        {
            board = "Kd1 Ra2 ke10", before = "a2e2 e10f10 e2f2 f10e10",
            say = "Checking for ever does not save a game here. Keep following the arrow, and see what "
                .. "happens.",
            play = "f2e2 e10f10 e2f2 f10e10 f2e2", arrow = true,
            tip = "Follow the arrow, just this once.",
            well = "The third time round, the side that keeps checking loses. The same goes for chasing one "
                .. "piece for ever.",
        },
    },
}
