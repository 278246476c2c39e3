local show = require "show"

---@type Moment
local moment = ...
local COLOURS = { { 5, 1, 0.6 }, { 4.5, 3.4, 0.8 }, { 0.8, 4, 1.2 }, { 1, 1.8, 5 } }

local acts, sound = {}, {}
for rocket, colour in ipairs(COLOURS) do
    local at = 0.5 * rocket
    local x, z = (rocket % 2 * 2 - 1) * (moment.files / 2 + 1.3), rocket > 2 and -3 or -1
    local climb = { { at, x, 0, z }, { at + 0.6, x, 1.8, z } }
    acts[#acts + 1] = { ribbon = 0.03, colour = colour, path = climb }
    acts[#acts + 1] = { burst = "motes", size = 1.1, colour = colour, path = { climb[2] } }
    acts[#acts + 1] = { burst = "sparks", size = 1.2, colour = colour, path = { climb[2] } }
    sound = show.all(sound, {
        { "tone", at = at, seconds = 0.55, hertz = 900, to = 2400, gain = 0.15 },
        { "thud", at = at + 0.6, hertz = 110, seconds = 0.3 },
        { "grains", at = at + 0.65, seconds = 0.7, hertz = 2500, to = 8000, gain = 0.6 },
    })
end

---@type AtmosphereEvent
return { on = "promotion", scene = { acts = acts, sound = sound } }
