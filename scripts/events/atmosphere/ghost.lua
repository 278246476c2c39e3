---@type Moment
local moment = ...
local aisle = (moment.seed % 2 == 0 and -1 or 1) * (moment.files / 2 + 1.4)
local far = -moment.ranks / 2 - 1

local path = {
    { 0, aisle, 0.3, far }, { 5, aisle, 0.4, -2.2 }, { 7, aisle, 0.35, -2.1 }, { 11, 1.25 * aisle, 0.9, 3 },
}

---@type AtmosphereEvent
return {
    on = "long-think",
    rest = 70,
    scene = {
        colour = { 0.5, 0.9, 1.1 },
        acts = {
            {
                figure = "ghost", size = 1.25, spectral = 1, path = path,
                clips = { { 0, "drift" }, { 5.2, "bow" }, { 6.7, "drift" } },
            },
            { burst = "motes", size = 0.06, every = 0.25, path = path },
        },
        sound = {
            { "tone", at = 1, seconds = 3, hertz = 311, to = 370, waver = 0.3, gain = 0.4 },
            { "tone", at = 3.6, seconds = 3.4, hertz = 392, to = 277, waver = 0.4, gain = 0.4 },
            { "noise", seconds = 8, hertz = 500, to = 1100, gain = 0.7 },
        },
    },
}
