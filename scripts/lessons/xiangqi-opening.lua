---@type Lesson
return {
    name = "Opening ideas",
    summary = "The central cannon, and what to do about one.",
    course = "Xiangqi", order = 230, variant = "xiangqi",
    steps = {
        {
            board = "start",
            say = "The most popular first move aims a cannon down the middle, at the general. Bring the "
                .. "right cannon to e3.",
            play = "h3e3", mark = "e3",
            wrong = {
                ["h3h10 i10h10"] = "You win a horse, but lose the cannon, and wake Black’s chariot too.",
            },
            tip = "Slide the cannon on h3 to the left.",
            well = "The Central Cannon. It threatens the middle soldier.",
        },
        {
            before = "h10g8",
            say = "Black’s horse guards that soldier. Bring out your own horse, to g3.",
            play = "h1g3", mark = "g3",
            wrong = {
                ["e3e7 g8e7"] = "The horse was guarding it. A cannon is worth far more than a soldier.",
            },
            tip = "The horse on h1.",
            well = "It guards your middle soldier, and makes room for the chariot.",
        },
        {
            before = "i10h10",
            say = "Chariots are strongest, so get them out early. Put yours on the line that the cannon "
                .. "left open.",
            play = "i1h1", mark = "h1",
            tip = "One step to the left, with the chariot in the corner.",
            well = "Now it looks up the whole board.",
        },
        {
            before = "b10c8",
            say = "Two horses side by side like that are the Screen Horses. Now push the soldier on c4, so "
                .. "that it will not block your other horse.",
            play = "c4c5", mark = "c5",
            tip = "The soldier on c4, one step.",
            well = "Your left horse will have a road to the river.",
        },
        {
            board = "start", before = "c4c5 h8e8",
            say = "A new game, and this time Black has the Central Cannon. Guard your middle soldier with a "
                .. "horse.",
            any = "h1g3 b1c3", danger = "e4",
            tip = "A horse on c3 or g3 guards e4.",
            well = "That is the usual answer.",
        },
        {
            board = "start",
            say = "For a calmer game, begin with an elephant. Move one to the middle, where the other "
                .. "guards it.",
            any = "g1e3 c1e3", mark = "e3",
            tip = "Either elephant can reach e3.",
            well = "The Elephant Opening: first a strong home, and then the attack.",
        },
    },
}
