-- The scenes that are written out beat by beat. docs/duels.md explains the words.

---@alias Verb "wait"|"pose"|"turn"|"face"|"tip"|"hop"|"rise"|"drop"|"grow"|"tremble"|"step"|"vault"
---| "perch"|"strike"|"beam"|"smite"|"stomp"|"crumble"|"yield"

---@class Beat
---@field attacker? Verb
---@field victim? Verb
---@field [string] string|number  the verb's own keys

---@class Sketch
---@field id? string
---@field title? string
---@field attacker string  a statue
---@field victim? string
---@field apart? number
---@field slow? boolean
---@field beats Beat[]

return {
    signatures = { (require "duels.classical"), (require "duels.great"), (require "duels.xiangqi") },
    mates = require "duels.mates",
}
