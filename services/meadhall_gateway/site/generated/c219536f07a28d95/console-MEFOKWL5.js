import{Ca as ht,Ea as yt,F as k,H as at,J as I,K as it,Ka as P,La as gt,M as st,Ma as bt,O as h,P as $,Q as x,R as lt,T as F,
V as mt,W as ut,X as ct,b as e,ha as pt,i as et,ka as dt,la as M,t as nt,v as ot,va as ft,w as rt}from"./chunk-OYGGZKUB.js";import{ApiError as zt,Client as Dt}from"/client/generated/meadhall-client.js";var wt="/v1/admin",W="meadhall.admin-key",Wt=/^mha\.[\w.-]+$/,E=new Dt(location.origin,{language:et,retryForMs:3e3,token:jt()}),
O=null,c=t=>!!O?.scopes.includes(t);async function kt(t,o,r,a){try{return await E.request(t,o.startsWith(`${wt}/`)?o:wt+
o,r,a)}catch(i){throw j(i)&&V(),i}}var f=(t,o)=>kt("GET",t,void 0,{signal:o}),C=(t,o)=>kt("POST",t,o),j=t=>t instanceof zt&&
t.code==="invalid_key";async function H(t){E.token&&(O=await f("/key",t))}async function xt(t){E.token=Wt.test(t)?t:"non\
e",await H(),vt(t)}function V(){O=E.token=null,vt(null)}function jt(){try{return sessionStorage.getItem(W)}catch{return null}}
function vt(t){try{t===null?sessionStorage.removeItem(W):sessionStorage.setItem(W,t)}catch{}}var{locale:_t,number:v,say:n,sayCount:q,sayIn:g,sayParts:N,listed:fe}=await nt(`${location.origin}/client/admin/`);var p=t=>new Date(t).toLocaleString(_t,{dateStyle:"medium",timeStyle:"short"});function _(t,o){let r=o?e("bdi",null,P(o)):
e("code",null,t);return c("read")?e("a",{href:`#/admin/players/${t}`},r):r}var B=(t,o=e("code",null,t))=>c("read")?e("a",
{href:`#/admin/matches/${t}`},o):o,b=(t,...o)=>e("section.panel.column",null,e("h2",null,t),o);function y(t,o,r,a){return yt(
f(t,o),i=>{async function s(){let{items:l,next:m}=await f(i.next,o);Object.assign(i,{items:[...i.items,...l],next:m})}return[
i.items.length?a(i.items):e("p.soft",null,r),i.next&&e("button",{onclick:h(s)},n("Show more"))]})}async function T(t,o,r,a){
let i=await ut(t,()=>[e("p",null,o),a,x(n("Reason, for the audit log"),e("input",{name:"reason",maxlength:500,autocomplete:"\
off"}),n("The player can read it in the download of their data.")),ct(e("button.danger",null,r))]);if(!i)throw new DOMException(
"The moderator backed out","AbortError");return{...i,reason:i.reason.trim()||null}}var Ht=50,St=t=>T(q("Annul {count} match?","Annul {count} matches?",{count:t}),n("A running match is called off. A finis\
hed one counts for nothing, and ratings go back. This cannot be undone."),n("Annul"));function Vt({annulled:t,result:o,rated:r,
private:a}){let i=o?!o.ranks&&g("match","Called off"):g("match","Running");return[t?e("span.tag.urgent",null,g("match","\
Annulled")):i&&e("span.tag",null,i),r&&e("span.tag",null,n("Rated")),a&&e("span.tag",null,n("Private"))]}function K(t){let o=gt(
t),r=t.seats.map((a,i)=>e("span",null,t.result?.ranks&&e("span.soft",null,dt(t.result.ranks[i])," "),a.player?_(a.player,
a.name):o[i]));return e("div.match-summary",null,e("div.row",null,e("strong",null,B(t.id,ft(t.game))),Vt(t)),e("div.row.\
seated",null,r),e("small",null,p(t.ended_at??t.started_at)))}function Q(t){async function o(){let{annulled:r}=await C(`/\
matches/${t.id}/annul`,await St(1));Object.assign(t,{annulled:r}),I({text:n("The match is annulled.")})}return c("annul")&&
!t.annulled&&e("button",{onclick:h(o)},n("Annul the match"))}var G=t=>b(n("Match"),K(t),e("small",null,e("code",null,t.id)),
e("div.row",null,!t.private&&e("a.button",{href:ht(t,t.result?"replay":"match")},n("Open its public page")),Q(t)));async function Tt({
parts:[,t],signal:o}){let r=await f(`/matches/${t}`,o);return()=>G(r)}function At(t,o,r){let a=new Set,i=`/players/${t}/\
matches`;async function s(){let d=await St(a.size);for(;a.size;){let A=[...a].slice(0,Ht);await C(`/players/${t}/annul`,
{...d,matches:A.map(({id:S})=>S)});for(let S of A)S.annulled=!0,a.delete(S)}r()}function l(d){function A(){a.delete(d)||
a.add(d),at()}let S=n("Choose the match of {time}",{time:p(d.ended_at??d.started_at)}),w={checked:a.has(d),disabled:d.annulled,
"aria-label":S,onchange:A};return e("label.choose",null,e("input",{type:"checkbox",...w}))}function m(d){let A=d.filter(
w=>!w.annulled),S=h(()=>A.forEach(w=>a.add(w)));return[e("ul.entries",null,d.map(w=>e("li",{key:w.id},c("annul")&&l(w),K(
w)))),c("annul")&&A.length>1&&e("button.quiet",{onclick:S},n("Choose all of these"))]}let u=y(`${i}?status=running`,o,n(
"None."),m),R=y(`${i}?limit=20`,o,n("None."),m);return()=>b(n("Matches"),e("h3",null,n("Running matches")),u(),e("h3",null,
n("Finished matches")),R(),a.size>0&&e("button.danger.pinned",{onclick:h(s)},q("Annul {count} match","Annul {count} matc\
hes",{count:a.size})))}var L=86400,qt=[3600,L,3*L,7*L,30*L,365*L],Ot=(...t)=>x(n("For how long"),lt({name:"seconds",value:String(L)},[...qt.map(
o=>[o,M(o)]),...t])),Ct=({seconds:t,reason:o})=>({reason:o,until:Number(t)?new Date(ot()+t*1e3).toISOString():null}),Y=({
muted_until:t})=>t&&n("Muted until {time}",{time:p(t)}),J=({banned:t,banned_until:o})=>t&&(o?n("Banned until {time}",{time:p(
o)}):n("Banned for good")),Qt={mute:{scope:"mute",verb:n("Mute"),ask:(t,o)=>T(n("Mute {name}?",{name:t}),n("They can pla\
y, but write in no chat."),o,Ot()).then(Ct),done:Y},unmute:{scope:"mute",verb:n("Lift the mute"),applies:t=>t.muted_until,
ask:(t,o)=>T(o,n("{name} can then write again.",{name:t}),o),done:()=>n("The mute is lifted.")},rename:{scope:"rename",verb:n(
"Rename"),ask:(t,o)=>T(n("Rename {name}?",{name:t}),n("They are told, and may choose another name."),o,x(n("New name"),F(
{autocomplete:"off"}))),done:({name:t})=>n("The player is now called {name}.",{name:t})},ban:{scope:"ban",verb:n("Ban"),
ask:(t,o)=>T(n("Ban {name}?",{name:t}),n("They are locked out at once. Their clocks run on, so they may lose on time."),
o,Ot([0,n("For good")])).then(Ct),done:J},unban:{scope:"ban",verb:n("Lift the ban"),applies:t=>t.banned,ask:(t,o)=>T(o,n(
"{name} can then play again.",{name:t}),o),done:()=>n("The ban is lifted.")}};function z(t,o){return Object.entries(Qt).
map(([r,{scope:a,verb:i,applies:s,ask:l,done:m}])=>{async function u(){Object.assign(t,await C(`/players/${t.id}/${r}`,await l(
t.name,i))),I({text:m(t)}),o?.()}return c(a)&&(!s||!!s(t))&&e("button",{onclick:h(u)},i)})}var Gt={table:n("From the chat of a table"),match:n("From the chat of the match"),spectators:n("From the spectators' cha\
t"),friend:n("From the chat between the two")},U=t=>t?g("report","Upheld"):g("report","Dismissed"),$t=({verdict:t})=>t?e(
"span.tag",null,U(t.upheld)):e("span.tag.urgent",null,g("report","Open")),Lt=({reason:t})=>t===null?e("p.soft",null,n("T\
he reporter's words were erased with their account.")):e("p.typed",{dir:"auto"},t);function Yt({evidence:{chat:t,messages:o},
message:r,player:a}){let i=s=>e("li",{key:s.id,class:[s.from===a.id&&"theirs",s.id===r&&"reported"]},e("div.row",null,e(
"strong",null,e("bdi",null,s.name)),e("small",null,p(s.at)),s.id===r&&e("span.tag.urgent",null,n("Reported message"))),e(
"p.typed",{dir:"auto"},s.text));return o.length>0&&[e("h3",null,Gt[t]),e("ol.quoted",null,o.map(i))]}function Jt(t){async function o({
outcome:a,note:i}){let s={upheld:a==="upheld",note:i.trim()||null};t.verdict=(await C(`/reports/${t.id}/close`,s)).verdict}
let r=a=>a.key==="Enter"&&a.preventDefault();return e("form.column",{onsubmit:$(o)},x(n("Note, for moderators alone"),e(
"input",{name:"note",maxlength:500,autocomplete:"off",onkeydown:r})),e("div.row",null,e("button.primary",{name:"outcome",
value:"upheld"},g("report","Uphold")),e("button",{name:"outcome",value:"dismissed"},g("report","Dismiss"))))}var Ut=({at:t,
note:o})=>e("div.caution.column",{role:"status"},e("small",null,n("Closed on {time}",{time:p(t)})),o&&e("p.typed",{dir:"\
auto"},o));function Rt(t){let{player:o,reporter:r,evidence:a}=t;return e("article.panel.column.report",{key:t.id},e("hea\
der.row.apart",null,e("h2",null,_(o.id,o.name)),$t(t)),e("small",null,N("Reported by {name} on {time}",{name:_(r.id,r.name),
time:p(t.created_at)})),Lt(t),!o.name.includes(a.name)&&e("p",null,N("Their name at the time: {name}",{name:e("bdi",null,
a.name)})),Yt(t),a.match&&[e("h3",null,n("The match at the time")),K(a.match)],e("div.row",null,z(o),a.match&&Q(a.match)),
t.verdict?Ut(t.verdict):Jt(t))}async function Nt({parts:[,t],query:o,signal:r}){if(t){let m=await f(`/reports/${t}`,r);return()=>Rt(
m)}let a=o.get("status")==="closed",i=k("/reports",{limit:20,...a&&{status:"closed",order:"newest"}}),s=a?n("None."):n("\
No report is waiting."),l=y(i,r,s,m=>m.map(Rt));return()=>[e("nav.tabs",{"aria-label":n("Reports")},e("a",{href:"#/admin\
/reports","aria-current":a?null:"page"},n("Open, oldest first")),e("a",{href:"#/admin/reports?status=closed","aria-curre\
nt":a?"page":null},n("Closed ones"))),l()]}function It(t,o){let r=s=>e("li",{key:s.id},e("div.row",null,e("a",{href:`#/a\
dmin/reports/${s.id}`},p(s.created_at)),$t(s)),Lt(s)),[a,i]=["open","closed"].map(s=>y(k("/reports",{player:t,status:s,order:"\
newest",limit:5}),o,s==="open"?n("No report is waiting."):n("No report has been closed."),l=>e("ul.entries",null,l.map(r))));
return()=>b(n("Reports"),a(),i())}var Xt={mute:n("Player muted"),unmute:n("Mute lifted"),rename:n("Player renamed"),ban:n("Player banned"),unban:n("Ban li\
fted"),annul:n("Match annulled"),call_off:n("Match called off"),cancel_tournament:n("Tournament cancelled"),close_report:n(
"Report closed"),create_key:n("Key made"),revoke_key:n("Key revoked"),freeze:n("Clocks frozen"),resume:n("Clocks started\
 again"),retry:n("Parked entries sent again"),discard:n("Parked entries discarded"),rearchive:n("Matches sent to the arc\
hive again"),retire:n("Finished matches taken out of Redis")},Zt={"command-line":n("Command line"),server:n("The server")};
function te({id:t,at:o,actor:r,actor_label:a,act:i,player:s,player_name:l,reason:m,details:u}){let R=u.report&&U(u.upheld);
return e("li",{key:t},e("div.row",null,e("strong",null,Xt[i]??pt(i)),s&&_(s,l),u.match&&B(u.match),R&&e(c("reports")?"a":
"span",{href:`#/admin/reports/${u.report}`},R),u.until&&e("span",null,n("until {time}",{time:p(u.until)})),u.key&&e("cod\
e",null,u.key),u.scopes?.map(d=>e("span.tag",null,d)),"count"in u&&e("span.tag",null,v(u.count))),m&&e("p.typed",{dir:"a\
uto"},m),e("small",{title:r},p(o)," · ",e("bdi",null,a??Zt[r]??r)))}function D(t,o){let r=y(k("/audit",{player:t}),o,n(
"Nothing has been done yet."),a=>e("ul.entries",null,a.map(te)));return()=>b(n("Audit log"),r())}var ee=/(^|\/)m\d+-[a-z2-7]{16}\b/,Ft=t=>[e("span.tag",null,t.tag),t.is_bot&&e("span.tag",null,n("program")),[Y(t),J(t)].
map(o=>o&&e("span.tag.urgent",null,o))],Mt=({id:t,created_at:o})=>e("small",null,e("code",null,t)," · ",n("registered o\
n {time}",{time:p(o)})),ne=t=>e("ul.entries.panel",null,t.map(o=>e("li",{key:o.id},e("div.row",null,e("strong",null,_(o.
id,o.name)),Ft(o)),Mt(o))));function oe(t,o){let r=n("Nothing was found.");return ee.test(t)?y(k("/matches",{q:t}),o,r,a=>a.
map(G)):y(k("/players",{q:t.slice(0,60)}),o,r,ne)}function re({query:t,signal:o}){let r=t.get("q")?.trim()??"",a=r?oe(r,
o):null,i=$(({q:s})=>location.hash=k("#/admin/players",{q:s.trim()}));return()=>[e("form.panel.column",{role:"search",onsubmit:i},
x(n("Player or match"),F({name:"q",type:"search",maxlength:500,value:r,autocomplete:"off"}),n("A player's name, tag or i\
d, or a match's id or address.")),e("button.primary",null,n("Look up"))),a?.()]}async function Pt(t){let{parts:o,signal:r}=t;
if(!o[1])return re(t);let a=await f(`/players/${o[1]}`,r),i=()=>c("audit")?D(a.id,r):null,s=i(),l=()=>s=i(),m=At(a.id,r,
l),u=c("reports")?It(a.id,r):null;return()=>[e("section.panel.column",null,e("header.row",null,e("h2",null,e("bdi",null,
P(a.name))),Ft(a)),Mt(a),e("a",{href:`#/players/${a.id}`},n("Ratings and history")),!a.deleted&&e("div.row",null,z(a,l))),
u?.(),m(),s?.()]}var X=t=>n("{size} MiB",{size:v(t/2**20,{maximumFractionDigits:1})}),Et=t=>t?M(t,2):"–";function Z(t,o,r){let a=o.map(
l=>e("th",{scope:"col"},l)),i=r.map(l=>e("tr",null,...l.map(m=>e("td",null,m)))),s=e("table",null,e("thead",null,e("tr",
null,a)),e("tbody",null,i));return b(t,e("div.scrolls",{tabindex:0,role:"group","aria-label":t},s))}var Bt=t=>e("div.row",
null,Object.entries(t).map(([o,r])=>e("span.tag",{class:r?"up":"down"},r?`✓ ${o}`:n("{name} is missing",{name:o})))),ae=t=>Z(
"Redis",[n("Node"),n("Memory used"),n("Memory limit"),n("Log file"),n("Written to disk"),n("Replicas")],t.map(o=>[o.address||
o.node,X(o.used_bytes),o.max_bytes?X(o.max_bytes):"–",X(o.log_bytes),o.is_durable?"✓":e("strong.trouble",null,n("Fai\
ling")),v(o.replicas)])),ie=({groups:t,jobs:o})=>[Z(n("Streams"),[n("Consumer group"),n("Stream"),n("Entries waiting"),n(
"Oldest")],t.map(r=>[r.group,r.stream,v(r.entries),Et(r.oldest_s)])),Z(n("Jobs"),[n("Kind"),n("Scheduled"),n("Overdue"),
n("Oldest"),n("Handed out")],o.map(r=>[r.kind,v(r.scheduled),v(r.overdue),Et(r.oldest_s),v(r.handed_out)]))];async function Kt({
signal:t}){let o=await f("/status",t),r=h(async()=>o=await f("/status",t));return()=>{let{stores:a,roles:i,faults:s,lag:l,
sentinels:m}=o;return[b(n("Stores and processes"),Bt(a),Bt(i),Object.entries(s).map(([u,R])=>e("p.trouble",{lang:"en"},`${u}\
: ${R}`)),l&&[e("p",null,o.clocks_frozen?n("All clocks are frozen."):n("The clocks are running.")),e("p",null,n("Parked \
entries: {count}",{count:l.parked}))],m&&e("p",null,n("Sentinels that name a master: {up} of {configured}",m)),e("button",
{onclick:r},n("Read the state again"))),l&&[ae(o.redis_nodes),ie(l)]]}}var se=[{name:"reports",scope:"reports",title:n("Reports"),open:Nt},{name:"players",scope:"read",title:n("Look up"),open:Pt},
{name:"matches",scope:"read",open:Tt},{name:"audit",scope:"audit",title:n("Audit log"),open:async({signal:t})=>D(null,t)},
{name:"status",scope:"status",title:n("Installation"),open:Kt}],tt=()=>se.filter(({scope:t})=>c(t));function le(t){let o=$(
async({secret:r})=>{await xt(r.trim()),await t()});return e("div.page.narrow",null,e("h1",null,n("Console")),e("form.pan\
el.column",{onsubmit:o},mt(n("Admin key"),"secret","off"),e("small",null,N("The operator makes one with {command}. Only \
this tab keeps it.",{command:e("code",null,"meadhall admin keys create")})),e("button.primary",null,n("Open the console"))))}
var me=t=>e("nav.tabs",{"aria-label":n("Console")},tt().map(({name:o,title:r})=>r&&e("a",{href:`#/admin/${o}`,"aria-curr\
ent":o===t?"page":null},r)));async function Kn(t){let o,r=()=>null;async function a(){let l=tt().find(({name:m})=>m===t.
parts[0]);o=l??tt()[0],r=()=>o?null:e("p.soft",null,n("This key has no scope for looking at anything here."));try{o&&(r=
await o.open(l?t:{...t,parts:[]}))}catch(m){if(rt(m)||t.signal.aborted)throw m;r=()=>e("p.trouble",{role:"alert"},st(m))}}
let i=H(t.signal).catch(l=>j(l)?it(l):Promise.reject(l));return await Promise.all([bt("/client/admin/console.css"),i]),await a(),
{title:()=>n("Console"),view:()=>O?e("div.page.console",{key:O.id},e("header.row.apart",null,e("h1",null,n("Console")),e(
"div.row",null,e("bdi.soft",null,O.label),e("button",{onclick:h(V)},n("Forget the key")))),me(o?.name),r()):le(a)}}export{Kn as open};
