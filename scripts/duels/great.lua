-- Signature duels of the statues that Great Chess adds.

---@type Sketch[]
return {
    {
        id = "like-a-nail", title = "Like a Nail", attacker = "hammer", victim = "pawn",
        beats = {
            { attacker = "strike", attack = 2, lands = "rings", speed = 1.5, shot = "close" },
            { victim = "grow", to = 0.72, seconds = 0.2, effect = "dust", with = 0.6 },
            { attacker = "strike", attack = 2, lands = "rings", speed = 1.5 },
            { victim = "grow", to = 0.45, seconds = 0.2, effect = "dust", with = 0.6 },
            { attacker = "pose", bow = 35, nod = 20 },
            { victim = "grow", to = 1, seconds = 0.25, sound = "wake" },
            { attacker = "strike", speed = 2 },
        },
    },
    {
        id = "what-goes-up", title = "What Goes Up", attacker = "arrow", victim = "knight", apart = 2,
        beats = {
            { attacker = "strike", lands = "misses", shot = "shoulder" },
            { victim = "pose", bow = -20, nod = -40, with = 1, shot = "wide" },
            { victim = "wait", clip = "victory", seconds = 0.9 },
            { attacker = "pose", bow = -15, nod = -40, with = 0.3, seconds = 0.5 },
            { attacker = "smite", blow = "missile" },
            { attacker = "pose", bow = 35, nod = 15, with = 0.9 },
        },
    },
    {
        id = "takeaway", title = "Takeaway", attacker = "eagle", victim = "pawn", apart = 1.3,
        beats = {
            { attacker = "perch", seconds = 0.7, shot = "close" },
            { victim = "pose", bow = 20, nod = 25, with = 0.6, seconds = 0.25, sound = "parry" },
            { attacker = "rise", by = 0.7, clip = "carry", from = 0.04, up_to = 0.96, seconds = 1.2 },
            { victim = "rise", by = 0.7, clip = "walk", seconds = 1.2, effect = "dust", with = 0 },
            { attacker = "wait", clip = "carry", from = 0.04, up_to = 0.96, seconds = 0.9,
              shot = "victor", on = "victim" },
            { victim = "wait", clip = "walk", seconds = 0.3, with = 0 },
            { victim = "wait", clip = "walk", seconds = 0.3, with = 0.3 },
            { victim = "pose", bow = 30, nod = 40, seconds = 0.3, with = 0.3 },
            { victim = "drop", clip = "react", seconds = 0.4, sound = "swing", shot = "close" },
            { attacker = "wait", clip = "carry", from = 0.04, up_to = 0.96, seconds = 1, with = 0 },
            { victim = "crumble", with = 0.4 },
            { attacker = "drop", clip = "leap", from = 0.6, seconds = 0.6 },
        },
    },
    {
        id = "a-misprint", title = "A Misprint", attacker = "minister", victim = "queen", apart = 1.4,
        beats = {
            { attacker = "wait", clip = "strike", up_to = 0.6, seconds = 0.7, sound = "cast" },
            { attacker = "grow", to = 0.35, seconds = 0.3, sound = "bolt", effect = "motes" },
            { victim = "pose", bow = 35, nod = 30, seconds = 0.5, shot = "close" },
            { attacker = "wait", clip = "strike", up_to = 0.6, seconds = 0.5, sound = "cast", with = 0.2 },
            { attacker = "grow", to = 1.35, seconds = 0.35, sound = "promote", effect = "motes",
              shot = "wide" },
            { victim = "pose", bow = -20, nod = -30, with = 0.1 },
            { attacker = "stomp", seconds = 0.6 },
            { attacker = "grow", to = 1, effect = "motes" },
        },
    },
    {
        id = "no-rider-needed", title = "No Rider Needed", attacker = "unicorn", victim = "knight",
        apart = 1.35, slow = true,
        beats = {
            { victim = "strike", lands = "misses", speed = 1.4, shot = "close" },
            { attacker = "wait", clip = "victory", seconds = 0.9, effect = "motes", shot = "victor",
              on = "attacker" },
            { attacker = "strike", speed = 1.3, shot = "close" },
        },
    },
    {
        id = "higher-office", title = "Higher Office", attacker = "cardinal", victim = "bishop", apart = 1.3,
        beats = {
            { victim = "rise", by = 0.35, seconds = 0.5, sound = "cast", effect = "motes" },
            { attacker = "rise", by = 0.7, seconds = 0.5, sound = "cast", effect = "motes" },
            { victim = "rise", by = 1.1, clip = "victory", seconds = 0.8, sound = "promote", shot = "wide" },
            { attacker = "drop", seconds = 0.35 },
            { attacker = "pose", bow = -20, nod = -35, seconds = 0.3 },
            { victim = "pose", bow = 30, nod = 35, with = 0, seconds = 0.5 },
            { victim = "drop", seconds = 0.45, sound = "swing" },
            { victim = "crumble" },
        },
    },
}
