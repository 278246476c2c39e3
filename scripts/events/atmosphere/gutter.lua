local show = require "show"

---@type Moment
local moment = ...

---@type AtmosphereEvent
return {
    on = "check",
    rest = 4,
    scene = {
        acts = show.all({ { gloom = 0.9, path = show.stay(0, 2.6, 0, 0, 0) } }, show.times(2, function(flank)
            local x = (2 * flank - 3) * (moment.files / 2 + 1.8)
            return {
                burst = "puff", size = 2.5, every = 0.12,
                path = { { 0, x, 0.1, -moment.ranks / 2 }, { 1.2, x, 0.1, moment.ranks / 2 } },
            }
        end)),
        sound = {
            { "noise", seconds = 2.2, hertz = 900, to = 260 },
            { "whoosh", at = 0.2, seconds = 0.5, hertz = 240, gain = 0.6 },
        },
    },
}
