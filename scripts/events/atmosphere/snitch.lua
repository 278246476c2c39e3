local show = require "show"

---@type Moment
local moment = ...
local side = moment.x < 0 and -1 or 1

local dart = show.trace(0, 4, function(share)
    local x = side * (moment.files / 2 + 1.3 + 0.5 * math.sin(17 * share))
    return x, 0.9 + 0.5 * math.sin(29 * share), (0.4 - share) * moment.ranks + 0.8 * math.sin(11 * share)
end)

---@type AtmosphereEvent
return {
    on = "castling",
    scene = {
        colour = { 5, 3.4, 0.7 },
        acts = {
            { ribbon = 0.09, tail = 0.04, path = dart },
            { ribbon = 0.02, tail = 0.5, path = dart },
            { burst = "motes", size = 0.05, every = 0.08, path = dart },
        },
        sound = show.times(4, function(pass)
            local hertz = 1500 + 350 * (pass % 2)
            return { "tone", at = pass - 1, seconds = 1.1, hertz = hertz, to = 3350 - hertz, waver = 2 }
        end),
    },
}
