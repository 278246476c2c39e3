local show = require "show"

---@type Moment
local moment = ...

-- Two lights, a warm and a cold, wind round each other on either flank.
local function light(index)
    local x, phase = (index > 2 and 1 or -1) * (moment.files / 2 + 1.4), index % 2 / 2
    return {
        ribbon = 0.05, tail = 0.9, colour = index % 2 == 0 and { 4, 2.8, 1.2 } or { 1.2, 2.2, 4.5 },
        path = show.trace(0, 5, function(share)
            local angle = 2 * math.pi * (3 * share + phase)
            local apart = 0.7 * (1 - share)
            return x + apart * math.cos(angle), 2.4 * share, apart * math.sin(angle) - 2
        end),
    }
end

---@type AtmosphereEvent
return {
    on = "draw",
    scene = { acts = show.times(4, light), sound = show.tune("bell", { 62, 69, 62, 69 }, 1.5, 0.9) },
}
