import{A as Zt,B as te,C as xe,D as Pt,E as ot,F as Do,G as bt,H as tt,a as bi,b as s,c as Ct,d as Co,e as Lo,f as O,g as D,
i as J,j as Po,k as Io,l as Ro,m as i,n as v,o as w,p as L,q as Xt,r as Bo,s as lt,u as q,v as W,w as Lt,x as ve,y as ke,
z as $o}from"./chunk-D3LNLFLP.js";var vi=1500,ki=120,Ho=()=>{},Se=!1,An=!1,qo=0,Fo=[];function Yo(t,e){Ho=()=>Ct(t,e()),addEventListener("pointerdown",()=>On(
vi),!0),addEventListener("pointerup",()=>On(ki),!0),addEventListener("pointercancel",jo,!0),addEventListener("click",()=>On(
0),!0),d()}function d(){Se||(Se=!0,queueMicrotask(Wo))}function ee(t){Fo.push(t),d()}function Wo(){if(!(!Se||An)){Se=!1,
Ho();for(let t of Fo.splice(0))t()}}function On(t){An=t>0,clearTimeout(qo),qo=setTimeout(jo,t)}function jo(){An=!1,Wo()}var mt=null,Vo=0,Go=null;function B(t,e){return mt?.answered(null),new Promise(n=>{mt={title:t,body:e,answered:n},Vo+=1,
d()})}function j(t){return s("div.row",null,t,s("button",{type:"button",class:t&&"quiet",onclick:()=>_e(null)},t?i("Not \
now"):i("Close")))}async function Nn(t,e,n){return!!await B(t,()=>[s("p",null,e),j(s("button.danger",null,n))])}function _e(t){
Go?.close(),mt?.answered(t),mt=null,d()}addEventListener("hashchange",()=>_e(null));function Uo(){let t=e=>{e.preventDefault(),
_e(Object.fromEntries(new FormData(e.target,e.submitter)))};return mt&&s("dialog.panel",{key:Vo,"aria-label":mt.title,mounted:e=>(Go=
e).showModal(),oncancel:()=>_e(null)},s("form.column",{onsubmit:t},s("h2",null,mt.title),mt.body()))}var Te=new Map;addEventListener("hashchange",()=>Te.clear());addEventListener("input",({target:t})=>{!t.name||t.type==="\
password"||!t.closest("main")||(Te.delete(t.name),Te.set(t.name,t.type==="checkbox"?t.checked:t.value))});async function Ko(){
for(let[t,e]of Co??[]){let o=[...document.getElementsByName(t)].find(r=>r.type!=="radio"||r.value===e);if(o){o.type==="r\
adio"||o.type==="checkbox"?o.checked=e!==!1:o.value=String(e);for(let r of["input","change"])o.dispatchEvent(new Event(r,
{bubbles:!0}));await null}}}async function xi(){let t=await B(i("Language"),()=>[Object.entries(Po).map(([n,o])=>s("butt\
on",{name:"language",value:n,lang:n,translate:"no",class:n===J&&"primary","aria-current":n===J,autofocus:n===J},o)),j()]);
if(!t)return;D("language",t.language);let e=new URL(location.href);e.searchParams.delete("lang"),t.language!==J&&Lo(e,Te)}
var zo=()=>s("button.quiet",{"aria-label":i("Language"),title:i("Language"),"aria-haspopup":"dialog",onclick:xi},s("svg",
{viewBox:"0 0 20 20",width:20,height:20,"aria-hidden":!0,fill:"none",stroke:"currentColor"},s("circle",{cx:10,cy:10,r:8,
"stroke-width":1.6}),s("path",{d:"M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15","stroke-width":1.3})));import{ApiError as Si,Client as _i}from"/client/generated/meadhall-client.js";import{ApiError as A,backOffMs as Qo,pause as pt,withQuery as N}from"/client/generated/meadhall-client.js";var Ti=3e3,st=new _i(
location.origin,{language:J,retryForMs:Ti,onTokenRefused:t=>dispatchEvent(new CustomEvent("token-refused",{detail:t}))}),
H=()=>st.now(),ne=t=>t instanceof Si&&t.isPassing,V=(t,e,n,o)=>st.request(t,e,n,o),g=(t,e)=>V("GET",t,void 0,e),M=(t,e,n)=>V(
"POST",t,e,n),z=(t,e)=>st.all(g(t,e),e);function Ee(t,e){for(let n of["visibilitychange","online","focus","blur"])(n==="\
visibilitychange"?document:window).addEventListener(n,()=>t.wake(),{signal:e})}var G=[];async function Jo(){G.length||G.splice(0,1/0,...await z("/v1/games"))}function Q(t){let e=G.find(n=>n.id===t);if(!e)
throw new A(404,"unknown_game",i("That game is not played in this hall."));return e}var $=t=>G.find(e=>e.id===t)?.name??
q(t),rt=t=>G.find(e=>e.id===t)?.labels??{},Xo=(t,e)=>rt(t).seats?.[e]??i("Seat {number}",{number:e+1}),it=t=>s("img.cove\
r",{src:`/client/games/${t}/cover.svg`,alt:"",width:320,height:160}),Me=({min_players:t,max_players:e})=>t===e?v("{count\
} player","{count} players",{count:e}):v("{least}–{count} player","{least}–{count} players",{least:t,count:e}),Oe=t=>(t.
how_to_play.length?t.how_to_play:[t.summary]).map(e=>s("p",null,e)),E=(t,e="match")=>t.match_url.replace(/^\/v1\/games\/(.+)\/matches\//,
`#/${e}/$1/`),ft=t=>t.match_url?E(t):`#/tables/${t.id}`;var Ei=8e3,Zo=i("The server is away for a moment."),ts=i("That is too long for the server."),oe=i("The server had troubl\
e with that."),Mi={stale_decision:i("Too late: the match had moved on."),decision_answered:i("You had already made anoth\
er move there, perhaps on another device."),action_not_on_offer:i("That move is no longer possible."),token_required:i("\
Please sign in first."),invalid_token:i("You have been signed out."),wrong_password:i("The current password is wrong."),
invalid_request:i("Something that you entered cannot be used. Check it, and try again."),guests_off:i("This hall takes n\
o guests. Please sign in."),match_not_found:i("There is no such match, or it is private."),match_finished:i("The match h\
as ended."),unreachable:i("The server cannot be reached."),unknown_game:i("That game is not played in this hall."),unknown_player:i(
"There is no such player."),not_found:i("There is no such page."),service_away:Zo,store_away:Zo,body_too_large:ts,request_uri_too_long:ts,
bad_request:oe,method_not_allowed:oe,internal_error:oe,not_json:oe,unknown:oe,bad_setup:i("This game cannot be played on\
 those terms. Change them, and try again."),bad_fork:i("You cannot play on from that position in that seat. Choose anoth\
er."),player_not_found:i("There is no such player."),ticket_not_found:i("That search for a match is over."),too_many_tickets:i(
"You are looking for too many matches at once. Stop a search first."),too_many_running_matches:i("You have too many matc\
hes, tables and searches at once. End one first."),too_many_registrations:i("Too many guests have come from your network\
. Try again later, or sign in."),too_many_requests:i("That was too much at once for the server. Wait a moment."),too_many_streams:i(
"You have too many tabs of this hall open. Close some."),table_not_found:i("There is no such table. A private one needs \
its whole link, or its code.")},It=[];function P(t){It=[...It.filter(({text:e})=>e!==t.text).slice(-2),t],t.stays||Cn(t),
d()}function Cn(t){document.hasFocus()?setTimeout(()=>(document.hasFocus()?Ae:Cn)(t),Ei):addEventListener("focus",()=>Cn(
t),{once:!0})}addEventListener("hashchange",()=>It.filter(({href:t})=>t===location.hash).forEach(Ae));function S(t){se(t)||
P({text:vt(t),isError:!0})}var se=t=>t instanceof DOMException&&t.name==="AbortError";function vt(t){return t instanceof
A?Mi[t.code]??t.message:(console.error(t),i("Something went wrong in this page. Reloading it may help."))}function Ae(t){
It=It.filter(e=>e!==t),d()}function es(){return s("div.notices",{"aria-live":"polite"},It.map(t=>s("div.notice",{key:t.text,
class:t.isError&&"error",role:t.isError&&"alert"},t.href?s("a",{href:t.href,onclick:()=>Ae(t)},t.text):s("span",null,t.text),
s("button.quiet",{"aria-label":i("Dismiss"),onclick:()=>Ae(t)},"×"))))}var Oi=".*\\S.*",Ln=new WeakSet;function x(t){return async e=>{e.preventDefault();let n=e.currentTarget;if(!Ln.has(n)){Ln.
add(n),n.classList.add("busy");try{await t(e)}catch(o){S(o)}finally{Ln.delete(n),n.classList.remove("busy"),d()}}}}var et=t=>x(
e=>t(Object.fromEntries(new FormData(e.target,e.submitter)),e.target)),T=(t,e,n)=>s("div.field",null,s("label",null,s("s\
pan",null,t),e),n&&s("small",null,n)),F=(t,e)=>s("select",t,e.map(([n,o])=>s("option",{key:n,value:String(n)},o))),Ne=(t,e,n)=>s(
"label.tick",null,s("input",{type:"checkbox",name:t,checked:n}),e),kt=t=>s("input",{name:"name",required:!0,maxlength:40,
pattern:Oi,autocomplete:"nickname",...t}),re=(t="",e=i("Username"))=>T(e,kt({name:"username",autocomplete:"username",autocapitalize:"\
none",value:t})),Rt=(t,e,n,o)=>T(t,s("input",{name:e,type:"password",required:!0,maxlength:1024,autocomplete:n,...o}));function Ai({
validity:t,min:e,max:n,minLength:o,step:r}){return t.badInput&&r==="any"?i("Enter a number."):t.badInput||t.stepMismatch?
i("Enter a whole number."):t.valueMissing?i("Fill in this field."):t.patternMismatch?i("Enter more than spaces."):t.rangeUnderflow?
i("Enter {least} or more.",{least:Number(e)}):t.rangeOverflow?i("Enter {most} or less.",{most:Number(n)}):t.tooShort?v("\
Enter at least {count} character.","Enter at least {count} characters.",{count:o}):""}addEventListener("invalid",({target:t})=>t.
setCustomValidity(Ai(t)),!0);addEventListener("input",({target:t})=>t.setCustomValidity?.(""),!0);var R=O("player"),ns=()=>{};st.token=R?.token??null;var _=()=>R,Bt=()=>!R||!!R.guest,xt=()=>location.hash.startsWith("#/\
sign-in")?location.hash:N("#/sign-in",{then:location.hash.slice(2)||null}),ie={name:""};function os(t){ns=t,addEventListener(
"storage",()=>is(O("player"))),addEventListener("token-refused",({detail:e})=>{e===R?.token&&(P({text:i("You have been s\
igned out.")}),Le())}),R&&ss()}async function ss(){try{let t=await g("/v1/me");$t(t),!Io&&t.id===R?.id&&(t.language??"en")!==
J&&await V("PATCH","/v1/me",{language:J})}catch{}}function Ce(t){let e=t&&t.token!==R?.token;D("player",t&&{id:t.id,name:t.
name,token:t.token,guest:t.guest}),is(O("player")),e&&ss()}function $t({id:t,name:e,guest:n}){t===R?.id&&Ce({...R,name:e,
guest:n})}function rs(t){R?.guest&&D("guest",R),Ce(t)}function Le(){O("guest")?.id===R?.id&&D("guest",null),Ce(O("guest")),
R&&P({text:i("You are the guest {name} again.",{name:R.name})})}function is(t){let e=R;R=t,st.token=t?.token??null,e?.token!==
t?.token&&ns(e),d()}async function X(){if(R)return;let t=ie.name.trim()||(await Ni())?.name;if(!t)throw new DOMException(
"No name was given","AbortError");Ce({...await M("/v1/players",{name:t}),guest:!0}),ie.name=""}function Ni(){return B(i(
"What shall we call you?"),()=>[T(i("Your name"),kt({autofocus:!0}),L("Nothing more is needed. Been here before? {link}.",
{link:s("a",{href:xt()},w("request","Sign in"))})),j(s("button.primary",null,i("Take a seat")))])}var Ci={id:"meadhall.moving",title:i("Making a move"),text:i("The bar under the board says what is asked. Touch somethin\
g with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hi\
nt if you are stuck."),when:({match:t})=>!!t.decision},Pn="meadhall.other-side";async function Pe(t,e){let n=await e.guide?.()??
{lessons:Li(t)},o={id:Pn,title:i("The other side"),text:i("The other side plays quite differently, and has lessons of it\
s own."),when:({match:r,seat:a})=>!!r.result&&In(n,a)!==void 0};return{...n,lessons:[...n.lessons,Ci,o]}}var In=({seats:t=[]},e)=>t[t.
indexOf(Number(e))+1],Li=t=>(t.how_to_play.length?t.how_to_play:[t.summary]).map((e,n)=>({id:`paragraph ${n}`,title:i("H\
ow to play"),text:e}));var Pi={per_decision_s:7*86400},Ii=25;async function ae(t,e){let n=Q(t);await X();let o=location.hash,r=await Pe(n,await import(`\
/client/games/${t}/board.js`)),{players:a=n.min_players,options:l}=r,c=e??r.seat??r.seats?.[0]??0,u=Array.from({length:a},
(p,f)=>f===c?"me":"bot:easy"),m=await M("/v1/tables",{game:t,seats:u,options:l,clock:Pi,random_seating:!1,rated:!1,private:!0});
for(;m.status==="started"&&!m.match_url;)m=await g(`/v1/tables/${m.id}?wait=${Ii}`);location.hash===o&&(location.hash=m.
match_url?`${E(m)}?guide`:ft(m))}var Rn=()=>O("played")??[],Dt=t=>!Rn().includes(t);function Ie(t){let e=t.map(({game:n})=>n);e.some(Dt)&&D("played",[...new Set(
[...Rn(),...e])])}var Re=t=>s("button",{class:Dt(t)&&"primary",onclick:x(()=>ae(t))},i("Learn to play"));async function Ri(){
let t=await B(i("Which game shall we teach you?"),()=>[G.map(({id:e,name:n,summary:o})=>s("button.game-choice",{name:"ga\
me",value:e},s("strong",null,n),s("small",null,o))),j()]);t&&await ae(t.game)}var as=()=>!Rn().length&&s("button.learn",
{"aria-haspopup":"dialog",onclick:x(Ri)},i("Learn to play"));var St=t=>t.length>1&&t.every(e=>e===1),Bn=(t,e)=>t.some((n,o)=>o!==e&&n===t[e]);function Be(t,e){if(!t)return i("Called\
 off");if(St(t))return w("result","Draw");if(t[e]===1)return Bn(t,e)?i("Shared win"):i("Won");if(t.length===2)return i("\
Lost");let n=ve(t[e]);return Bn(t,e)?i("Joint {place}",{place:n}):n}function ls(t,e){return t?St(t)?i("Your match has en\
ded in a draw."):t[e]===1?Bn(t,e)?i("You share the win."):i("You have won your match."):t.length===2?i("You have lost yo\
ur match."):i("You have finished your match in place {place} of {seats}.",{place:t[e],seats:t.length}):i("Your match was\
 called off.")}var Bi=["match_found","deadline_near","match_ended","rematch_offered","table_cancelled","ticket_lapsed"],I={matches:[],tables:[],
tickets:[]},$e=new AbortController,$n=!1,Dn=!1;function qn(){if($e.abort(),$e=new AbortController,Object.assign(I,{matches:[],
tables:[],tickets:[]}),!_())return;let{signal:t}=$e,e=st.followEvents($i,{signal:t,isInBackground:()=>document.hidden||!document.
hasFocus()});e.subscribe(({connection:n})=>n==="live"&&U()),Ee(e,t),addEventListener("focus",U,{signal:t}),U()}function $i(t){
U();let e=[t.match,t.table,t.ticket].some(o=>o&&location.hash.includes(o)),n=t.type==="match_found"&&!t.ticket&&!I.tables.
some(({id:o})=>o===t.table);if(Bi.includes(t.type)&&!e&&!n){let o=t.match_url?E(t):t.table&&`#/tables/${t.table}`,r=t.type===
"match_ended"?ls(t.result.ranks,t.seat):t.text,a=t.type==="match_found"&&t.live;P({text:i("{game}: {news}",{game:$(t.game),
news:r}),href:o,stays:a})}}async function De(){let[t,e]=await Promise.all(["/v1/me/tables","/v1/queue"].map(n=>z(n)));await Promise.
allSettled([...t.map(({id:n})=>M(`/v1/tables/${n}/leave`)),...e.map(({id:n})=>V("DELETE",`/v1/queue/${n}`))])}async function U(){
if(Dn=!0,!$n){for($n=!0;Dn&&_();){Dn=!1;let{signal:t}=$e;try{let[e,n,o]=await Promise.all(["/v1/me/matches","/v1/me/tabl\
es","/v1/queue"].map(r=>z(r,{signal:t})));Object.assign(I,{matches:e,tables:n,tickets:o}),Ie(e),d()}catch{}}$n=!1}}async function Hn({id:t}){let e=await V("DELETE",`/v1/queue/${t}`);return I.tickets=I.tickets.filter(n=>n.id!==t),U(),e.
status==="matched"&&P({text:i("Too late to stop: a match had just been found.")}),e}function cs(){let t=I.tickets.filter(
({id:e})=>!location.hash.includes(e));return s("div.searches",{"aria-live":"polite"},t.map(e=>s("p",{key:e.id},s("a",{href:`\
#/queue/${e.id}`},i("Still looking for a match of {game}…",{game:$(e.game)})),s("button",{onclick:x(()=>Hn(e))},i("Sto\
p looking")))))}var us=8;function hs({username:t,guest:e},n){function o(l,c,...u){let h=et(async(m,p)=>{await n({username:t??"",...m},c);
for(let f of p.querySelectorAll("input"))f.type==="password"&&(f.value="")});return s("form.panel.column",{key:l,onsubmit:h},
u)}let r=i("Your password is saved."),a=[Rt(i("New password"),"password","new-password",{minlength:us,placeholder:i("8 c\
haracters or more")}),s("button.primary",null,i("Save the password"))];if(e){let l=i("Only this browser knows you. Add a\
 password to sign in elsewhere. It cannot be reset, so keep it safe."),c=s("h2",null,i("Play on other devices"));return o(
"password",r,c,s("p.soft",null,l),re(),a)}return t?[o("username",i("Your username is saved."),s("h2",null,i("Change your\
 username")),s("p.soft",null,i("You sign in with it, and nobody else sees it. Your devices stay signed in.")),re(t),Rt(i(
"Your password"),"password","current-password",{minlength:us}),s("button",null,i("Save the username"))),o("password",r,s(
"h2",null,i("Change your password")),s("p.soft",null,i("A new password signs your other devices out.")),Rt(i("Current pa\
ssword"),"current_password","current-password"),a)]:null}async function qe({query:t,signal:e}){let n=`#/${t.get("then")??""}`;_()&&$t(await g("/v1/me",{signal:e}));async function o(a){
let l=/Mobi/.test(navigator.userAgent)?"A phone":"A computer",c=await M("/v1/tokens",{...a,label:l});_()?.guest&&await De(),
e.aborted||location.replace(n),rs(c)}let r=()=>s("div.page.narrow",null,s("form.panel.column",{onsubmit:et(o)},s("h1",null,
w("heading","Sign in")),Di(),re(),Rt(i("Password"),"password","current-password"),s("button.primary",null,i("Sign in")),
!_()&&s("p.soft",null,L("New here? {link}. You can add a password later.",{link:s("a",{href:n},t.has("then")?i("Go on as\
 a guest"):i("Just pick a game"))}))));return Bt()||location.replace(n),{title:()=>w("heading","Sign in"),view:r}}function Di(){
let t=_();if(!t?.guest)return null;let e=I.matches.filter(n=>!n.has_left).length;return s("div.column.caution",null,s("p",
null,L("You are here as the guest {name}. The guest's matches and ratings do not move to your account. This browser retu\
rns to them when you sign out.",{name:s("bdi",null,t.name)})),e>0&&s("strong",null,v("The clock goes on in the guest's {\
count} running match.","The clocks go on in the guest's {count} running matches.",{count:e})),I.tables.length+I.tickets.
length>0&&s("p",null,i("The guest leaves all open tables, and stops looking for matches.")))}var Hi=new Map([["A phone",i("A phone")],["A computer",i("A computer")]]);async function ms(t){if(!_())return qe(t);let{
signal:e}=t,[n,o]=await Promise.all([g("/v1/me",{signal:e}),z("/v1/tokens",{signal:e})]);async function r(h){n=await V("\
PATCH","/v1/me",h),$t(n),P({text:i("Your name is saved.")})}async function a(h,m){let p=await z("/v1/tokens");n=await V(
"PUT","/v1/me/password",h),$t(n),o=await z("/v1/tokens");let f=o.length<p.length;P({text:f?`${m} ${i("Your other devices\
 are signed out.")}`:m})}async function l(h){let m=i("You have no password, so you could never come back to your matches\
 and ratings.");if(h.current&&n.guest){if(!await Nn(i("Sign out for good?"),m,i("Sign out")))return;await De()}await V("\
DELETE",`/v1/tokens/${h.id}`),o=o.filter(p=>p!==h),h.current&&Le()}async function c(){let h=i("You resign your running m\
atches, and your name is taken off all the others. This cannot be undone.");await Nn(i("Delete your account?"),h,i("Dele\
te it"))&&(await V("DELETE","/v1/me"),Le())}return{title:()=>i("Your account"),view:()=>s("div.page.narrow",null,s("head\
er",null,s("h1",null,i("Your account")),s("a",{href:`#/players/${n.id}`},i("Your ratings and history"))),n.guest&&s("p",
null,L("You are here as a guest. Already have an account? {link}.",{link:s("a",{href:"#/sign-in"},w("request","Sign in"))})),
s("form.panel.column",{onsubmit:et(r)},T(i("The name that others see"),kt({value:n.name})),s("button",null,i("Save the n\
ame"))),hs(n,a),s("section.panel.column",null,s("h2",null,i("Where you are signed in")),s("ul.benches",null,o.map(h=>s("\
li",{key:h.id},s("span",null,h.current?i("This browser"):Hi.get(h.label)??(h.label||i("Another device")),s("br"),s("smal\
l",null,i("since {day}",{day:Pt(h.created_at)}))),s("button",{onclick:x(()=>l(h))},i("Sign out")))))),s("button.danger",
{onclick:x(c)},i("Delete the account")))}}var ps={random:[i("Random bot"),t=>i("Random bot {number}",{number:t})],easy:[i("Easy bot"),t=>i("Easy bot {number}",{number:t})],
hard:[i("Hard bot"),t=>i("Hard bot {number}",{number:t})]},Fn=t=>ps[t]?.[0]??q(t),qt=t=>t==="Deleted player"?i("Deleted \
player"):t,Fi=({name:t,bot:e})=>t?qt(t):e?Fn(e):i("Open seat");function K({seats:t}){let e=t.filter(n=>n.bot).length>1;return t.
map((n,o)=>n.bot&&e?ps[n.bot][1](o+1):Fi(n))}var Ht=[{per_decision_s:60},{bank_s:300,increment_s:5},{bank_s:900,increment_s:10},{bank_s:3600,increment_s:15},{per_decision_s:86400},
{per_decision_s:259200}],[ds,Yn]=[Ht[2],Ht[5]],He="own",fs=3650*86400;function Wn(t){let e=String(Ht.indexOf(t)),n=r=>{e=
r.target.value,d()},o=Ht.map((r,a)=>[a,te(r)]);return()=>[T(i("Clock"),F({name:"clock",value:e,onchange:n},[...o,[He,i("\
Another…")]]),e!==He&&xe(Ht[Number(e)])),e===He&&s("div.fields",null,T(i("Minutes each"),s("input",{name:"minutes",type:"\
number",min:1,max:fs/60,required:!0,value:10})),T(i("Seconds added a decision"),s("input",{name:"increment",type:"number",
min:0,max:fs,required:!0,value:5})))]}var gs=({clock:t,minutes:e,increment:n})=>t===He?{bank_s:Number(e)*60,increment_s:Number(
n)}:Ht[Number(t)];var Yi=12,Wi={ms:1e3,s:1};function jn(t,e){let n=G.find(({id:h})=>h===t)?.options[e]??{},[o,r]=[rt(t).options?.[e],rt(t).
choices?.[e]??{}],[,a,l]=!o&&n.type==="integer"&&/^(.+)_(ms|s)$/.exec(e)||[],c=Wi[n["x-unit"]??l],u=ji(n,r,!!c);return{key:e,
name:o??q(a??e),schema:n,choices:r,values:u,perSecond:c}}var le=t=>t.anyOf??[t];function ji(t,e,n){let o=Object.keys(e);
if(t["x-all-labelled"]&&o.length)return o.map(a=>Vn(t,a));let r=le(t).map(({enum:a,type:l,minimum:c,maximum:u})=>{if(a)return a;
if(l==="boolean")return[!0,!1];if(l==="null")return[null];let h=u-c+1;return l==="integer"&&h<=(n?1:Yi)?Array.from({length:h},
(p,f)=>c+f):null});return r.includes(null)?null:r.flat()}function Vn(t,e){return t.type==="string"&&!t.enum?e:le(t).some(
({type:o})=>o==="array")&&!le(t).some(o=>o.enum?.includes(e))?e.split(/[\s,]+/).map(ws):ws(e)}function ws(t){try{return JSON.
parse(t)}catch{return t}}var Gn=({values:t,schema:e},n)=>t?.length!==1&&!Object.entries(e["x-unless"]??{}).some(([o,r])=>n[o]===
r);function Fe(t,e){let{choices:n,perSecond:o}=t;return Object.hasOwn(n,String(e))?n[String(e)]:Array.isArray(e)?e.map(r=>Fe(
t,r)).join(", "):typeof e=="number"?o?i("{seconds} s",{seconds:e/o}):W(e):typeof e=="boolean"?e?i("Yes"):i("No"):e===null?
i("Automatic"):q(String(e))}var Ye=(t,e)=>Object.entries(e).flatMap(([n,o])=>{let r=jn(t,n),a=i("{option}: {value}",{option:r.
name,value:Fe(r,o)});return Gn(r,e)?[a]:[]});var Un=t=>Object.keys(t.options).map(e=>jn(t.id,e)),Kn=({key:t})=>`option ${t}`;function ys(t){let e=Un(t),n=Object.fromEntries(
e.map(({key:r,schema:a})=>[r,a.default]));function o(r){let a=bs(r)?.map((u,h)=>h%2?s("em",null,u):u);if(!r.values){let u=r.
perSecond?i("{option}, in seconds",{option:r.name}):r.name;return T(u,Vi(r),a)}let l=u=>{n[r.key]=JSON.parse(u.target.value),
d()},c=F({name:Kn(r),value:JSON.stringify(r.schema.default),onchange:l},r.values.map(u=>[JSON.stringify(u),Fe(r,u)]));return T(
r.name,c,a)}return()=>e.map(r=>Gn(r,n)&&o(r))}var bs=({schema:t,choices:e})=>t.description?.split("`").map((n,o)=>o%2?e[n]??
n:n);function Vi(t){let{schema:e,choices:n,perSecond:o}=t,r=Kn(t);if(e.type==="integer"){let c=p=>p&&p/(o??1),[u,h,m]=[e.
minimum,e.maximum,e.default].map(c);return s("input",{name:r,type:"number",min:u,max:h,value:m,step:Number(o)>1&&"any"})}
let[a,l]=[r.replace(" ","-"),[e.default].flat().join(", ")];return[s("input",{name:r,type:"text",list:a,value:n[l]??l}),
s("datalist",{id:a},Object.values(n).map(c=>s("option",{value:c})))]}function zn(t,e){let n=Un(t).map(o=>[o.key,Gi(o,e[Kn(
o)]?.trim())]);return Object.fromEntries(n.filter(([,o])=>o!==void 0))}function Gi({schema:t,choices:e,values:n,perSecond:o},r){
if(n?.length===1)return n[0];if(r)return n?JSON.parse(r):t.type==="integer"?Math.round(Number(r)*(o??1)):Vn(t,Object.keys(
e).find(a=>Ki(e[a],r))??r)}function vs(t,e,n){if(!(t instanceof A&&t.code==="bad_setup"))return t;let o=zn(e,n),r=Un(e).
filter(({key:u,values:h,schema:m})=>!h&&u in o&&`${o[u]}`!=`${m.default}`),a=r.find(({key:u})=>t.detail.split(/\W+/).includes(
u))??r[0];if(!a)return t;let l=[...le(a.schema).flatMap(u=>Ui(u,a.perSecond??1)),...Object.values(a.choices).map(u=>i("“\
{words}”",{words:u}))],c=[i("Check “{field}”.",{field:a.name}),bs(a)?.join(""),l.length>0&&i("You can enter {allow\
ed}.",{allowed:Bo(l)})];return new A(t.status,"bad_option",c.filter(Boolean).join(" "))}function Ui(t,e){let{minimum:n,maximum:o}=t.
prefixItems?.[0]??t;if(n===void 0||o===void 0)return[];let[r,a,l]=[t.prefixItems?.length??1,n/e,o/e];return[v("{count} n\
umber from {least} to {most}","{count} numbers from {least} to {most}",{count:r,least:a,most:l})]}var Ki=(t,e)=>t.localeCompare(
e,Ro,{sensitivity:"base"})===0;var Ft={bots:{name:i("Bots"),verb:i("Start the match"),clock:Yn,about:i("The match starts at once.")},friends:{name:i("F\
riends"),verb:i("Open the table"),clock:Yn,about:i("You get a link to send round. The match starts when the table is ful\
l.")},queue:{name:i("Quick match"),verb:i("Find a match"),clock:ds,about:i("A rated match against whoever else wants the\
 same terms.")}},ks=30,We=t=>t.bots.map(e=>[`bot:${e}`,Fn(e)]);async function _t(t){await X(),location.hash=ft(await M("\
/v1/tables",t)),U()}function xs(t,e){let n=Object.keys(Ft),o=n.find(f=>f===e)??"bots",r=t.min_players,a=Wn(Ft[o].clock),
l=ys(t),c=f=>y=>{f(y.target.value),d()};async function u(f){let y={game:t.id,options:zn(t,f),clock:gs(f)};if(o==="queue"){
await X();let b=await M("/v1/queue",{...y,players:r,...f.bots&&{bots_after_s:ks}});location.hash=b.match_url?E(b):`#/que\
ue/${b.id}`,U()}else{let C=Array.from({length:r-1},(Nt,Jt)=>f[`other ${Jt}`]).toSpliced(Number(f.seat),0,"me");await _t(
{...y,seats:C,random_seating:f.seat==="",rated:"rated"in f,private:"private"in f})}}function h(){let f=Array.from({length:r},
(b,C)=>C),y=o==="bots"?We(t):[["open",i("A person")],...We(t)];return[T(i("Your seat"),F({name:"seat"},[["",i("Drawn by \
lot")],...f.map(b=>[b,Xo(t.id,b)])])),f.slice(1).map(b=>T(r>2?i("Rival {number}",{number:b}):i("Rival"),F({key:o,name:`o\
ther ${b-1}`,value:o==="bots"?"bot:easy":"open"},y)))]}let m=c(f=>{o=f,a=Wn(Ft[o].clock),history.replaceState(null,"",`#\
/games/${t.id}?with=${o}`)}),p=Array.from({length:t.max_players-t.min_players+1},(f,y)=>t.min_players+y);return()=>s("fo\
rm.panel.column",{onsubmit:et(f=>u(f).catch(y=>Promise.reject(vs(y,t,f))))},s("h2",null,i("Play")),s("div.tabs",{role:"r\
adiogroup","aria-label":i("Against whom")},n.map(f=>s("label",null,s("input",{type:"radio",name:"mode",value:f,checked:f===
o,onchange:m}),Ft[f].name))),s("p.soft",null,Ft[o].about),(p.length>1||o!=="queue")&&s("div.fields",null,p.length>1&&T(i(
"Players"),F({name:"players",onchange:c(f=>r=Number(f))},p.map(f=>[f,String(f)]))),o!=="queue"&&h()),a(),l(),o==="queue"?
Ne("bots",v("Let bots fill the seats after {count} second","Let bots fill the seats after {count} seconds",{count:ks}),!0):
[Ne("rated",i("Rated: the result changes your rating"),!1),Ne("private",i("Private: unlisted, and nobody can watch"),!1)],
s("button.primary",null,Ft[o].verb))}async function Ss({parts:[t],query:e}){let n=Q(t),o=xs(n,e.get("with"));return{title:()=>n.name,view:()=>s("div.page",null,
s("header",null,s("h1",null,n.name),s("p.soft",null,n.designers.length>0&&[i("By {designers}",{designers:n.designers}),"\
 · "],s("span.unbroken",null,Me(n)))),s("section.panel.row.apart.learning",{class:Dt(t)&&"first-time"},s("p",null,i("Ne\
w to this game? A guided match against bots explains each step as it comes.")),Re(t)),s("div.halves",null,o(),s("section\
.panel.column.covered",null,it(t),s("h2",null,i("How to play")),Oe(n),s("a",{href:`#/stats/${t}`},i("Leaderboard and sta\
tistics")))))}}var zi=1e4;function dt(t,e){let n=()=>s("p.loading",null,i("One moment…"));return t.then(o=>n=()=>e(o),o=>{let r=se(o)?
"":vt(o);n=()=>s("p.trouble",{role:"alert"},r)}).then(d),()=>n()}async function nt(t,e,n,o){for(;!n.aborted;){try{let a=o(
await g(t,{signal:n,retryForMs:0}));if(d(),a)return}catch(a){if(!n.aborted&&!ne(a))throw a}let r=new AbortController;document.
addEventListener("visibilitychange",()=>r.abort(),{signal:r.signal}),await pt(document.hidden?Math.max(e,zi):e,AbortSignal.
any([n,r.signal])),r.abort()}}function Qn(t,e,n,o){return s("li",{key:t.id},s("a",{href:e},it(t.game),s("span.what",null,s("strong",null,$(t.game)),s(
"small",null,n)),o))}var ce=(t,e)=>t.length?s("ul.rows",null,t):s("p.soft",null,e);function _s({seats:t,seat:e}){let n=K(
{seats:t}).filter((o,r)=>r!==e);return e===null?Xt(n):i("With {others}",{others:n})}function je(t){if(!t.your_turn)return Qn(
t,E(t),_s(t),s("span.tag",null,Qi(t)));let e=t.deadline&&$o((Date.parse(t.deadline)-H())/1e3),n=e&&s("b",null,i("{time} \
left",{time:e}));return Qn(t,E(t),[_s(t),n],s("span.tag.urgent",null,w("short","Your turn")))}function Qi({result:t,seat:e,
has_left:n}){return e===null?i("Watch"):t?Be(t.ranks,e):n?i("You left"):i("Waiting")}function Jn(t){let e=t.seats,n=Xt(K(
t).filter((a,l)=>!e[l].open)),o=e.filter(a=>a.open).length,r=t.rematch_of?i("Rematch"):v("{count} free seat","{count} fr\
ee seats",{count:o});return Qn(t,`#/tables/${t.id}`,[n,te(t.clock),t.rated&&i("rated")].filter(Boolean).join(" · "),s("\
span.tag",null,r))}function Yt(t){let e=Ye(t.game,t.options),n=[te(t.clock),t.rated?i("Rated"):i("Unrated"),t.private&&i(
"Private"),...e];return s("div.row.terms",null,n.map(o=>o&&s("span.tag",null,o)))}var Ji=40,Ts=()=>Array.isArray(O("bookmarks"))?O("bookmarks"):[],Xn=({id:t,seat:e})=>`${t} ${e}`,Zn=t=>Ts().find(([e])=>e===
Xn(t))?.[1];function Es(t,e){let n=Ts().filter(([o])=>o!==Xn(t));D("bookmarks",[...n.slice(1-Ji),[Xn(t),e]])}var to=t=>Zn(
t)?.sawEnd===!1;var Ms=8e3;async function Os({signal:t}){let e={tables:[],running:[],finished:[]},n=a=>l=>{e[a]=l.items,a==="finished"&&
Ie(l.items),d()};nt("/v1/tables?limit=12",Ms,t,n("tables")).catch(S),nt("/v1/matches?limit=6",Ms,t,n("running")).catch(S),
_()&&g("/v1/me/matches?status=finished&limit=4",{signal:t}).then(n("finished"),S),U();let o=setInterval(()=>ue()&&d(),1e3);
t.addEventListener("abort",()=>clearInterval(o));function r(){let[a,l]=[e.finished.filter(to),e.finished.filter(h=>!to(h))],
c=[...[...a,...I.matches].map(je),...I.tables.map(Jn)],u=h=>h.filter(m=>m.seat===null);return[Xi(),s("div.page",null,c.length>
0&&s("section.panel.column.own",null,s("h2",null,i("Your matches")),ce(c,"")),s("section",{"aria-labelledby":"games"},s(
"h2.ruled",{id:"games"},i("The games")),s("ul.games",null,G.map(Zi))),s("div.halves",null,s("section.panel.column",null,
s("h2",null,i("Open tables")),ce(u(e.tables).map(Jn),i("Nobody is waiting. Pick a game, and open a table of your own.")),
ta()),s("section.panel.column",null,s("h2",null,i("Matches to watch")),ce(u(e.running).map(je),i("The hall is quiet just\
 now.")))),l.length>0&&s("section.panel.column.own",null,s("h2",null,i("Lately finished")),ce(l.map(je),"")))]}return{title:()=>ue()?
i("Your turn ({count})",{count:ue()}):"",view:r}}var ue=()=>I.matches.filter(t=>t.your_turn).length;function Xi(){let t=_(),
e=n=>ie.name=n.target.value;return s("section.welcome",{class:t&&"known"},s("div.column",null,t?[s("h1",null,L("Welcome,\
 {name}",{name:s("bdi",null,t.name)})),s("p",null,ue()?v("It is your turn in {count} match.","It is your turn in {count}\
 matches.",{count:ue()}):i("The fire is lit. What will you play?"))]:[s("h1",null,i("Come in from the cold")),s("p",null,
i("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name.")),s("form.row",{onsubmit:et(
X)},kt({"aria-label":i("Your name"),placeholder:i("Your name"),value:ie.name,oninput:e}),s("button",null,i("Take a seat")))],
as()))}function Zi(t){let e=["me",...Array(t.min_players-1).fill("bot:easy")],n=`#/games/${t.id}`;return s("li.panel",{key:t.
id,"data-game":t.id},s("a",{href:n,tabindex:-1,"aria-hidden":!0},it(t.id)),s("div.heading",null,s("h3",null,s("a",{href:n},
t.name)),s("span.tag",null,Me(t))),s("p.soft",null,t.summary),s("div.row",null,Re(t.id),s("button",{class:!Dt(t.id)&&"pr\
imary",onclick:x(()=>_t({game:t.id,seats:e}))},e.length>2?i("Play bots"):i("Play a bot")),s("a.button",{href:`${n}?with=\
friends`},i("Friends")),s("a.button",{href:`${n}?with=queue`},i("Quick match"))))}function ta(){return s("form.row.invit\
ation",{onsubmit:et(async e=>{await X(),location.hash=ft(await M("/v1/tables/join",e))})},s("input",{name:"invitation_co\
de",required:!0,maxlength:40,autocomplete:"off","aria-label":i("Invitation code"),placeholder:i("Invitation code")}),s("\
button",null,i("Join")))}var eo=new Map;function As(t){if(!eo.has(t)){let e=Object.assign(document.createElement("link"),{rel:"stylesheet",href:t});
eo.set(t,new Promise(n=>e.onload=e.onerror=n)),document.head.append(e)}return eo.get(t)}var me={};bi(me,{draw:()=>ea});var ea=t=>s("div.plain-board",{translate:"no"},he(t.view)),Wt=t=>t===null||typeof t!="object";function he(t){if(t==null||
!Wt(t)&&!Object.keys(t).length)return"–";if(typeof t=="boolean")return t?i("yes"):i("no");if(Wt(t))return String(t);if(Array.
isArray(t))return na(t);let e=Object.entries(t).sort(([,n],[,o])=>Number(Wt(o))-Number(Wt(n)));return s("dl",null,e.map(
([n,o])=>s("div",{key:n},s("dt",null,q(n)),s("dd",null,he(o)))))}function na(t){if(t.length>2&&t.every(o=>typeof o=="str\
ing"&&o.length===t[0].length)&&/[^\w\s-]/.test(t.join("")))return s("pre",null,t.join(`
`));if(t.every(Wt))return t.map(he).join(", ");if(t.some(o=>Wt(o)||Array.isArray(o)))return s("ol",{start:0},t.map(o=>s(
"li",null,he(o))));let n=[...new Set(t.flatMap(Object.keys))];return s("table",null,s("tr",null,n.map(o=>s("th",{scope:"\
col"},q(o)))),t.map(o=>s("tr",null,n.map(r=>s("td",null,he(o[r]))))))}var Ve=(t,e)=>JSON.stringify({...t,info:0})===JSON.stringify({...e,info:0}),Ge=(t,e)=>t.actions.find(n=>n.label===e.label&&
Ve(n,e)),Ue=t=>t.actions.find(({type:e})=>e==="undo"),pe=(t,e)=>t.warnings?.find(n=>Ve(t.actions[n.action],e))?.text;var oa=100;function Ns(t,e){let n=o=>{let r=()=>{let a=Math.max(0,Math.min(e,t-H())),l=i("{seconds} s",{seconds:Math.ceil(
a/1e3)});o.textContent!==l&&(o.textContent=l),o.style.setProperty("--left",String(a/e)),a>0&&o.isConnected&&setTimeout(r,
oa)};r()};return s("span.countdown",{key:`countdown ${t}`,role:"timer",mounted:n})}var Ls=["x","y"];function fe(t,e){let{left:n,right:o,top:r,bottom:a}=t.getBoundingClientRect();return e==="x"?[n,o]:[r,a]}
function Ps(){let t=parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)||0,e=document.querySelector(
".action-bar")?.getBoundingClientRect();return[t,Math.min(innerHeight,e?.top??1/0)]}function Ke(){let t=document.querySelector(
".action-bar"),e=t?.closest(".match");t&&e&&t.offsetHeight>(parseFloat(e.style.getPropertyValue("--bar-room"))||0)&&e.style.
setProperty("--bar-room",`${t.offsetHeight}px`)}var Is=([t,e],[n,o])=>Math.min(e,o)-Math.max(t,n)>=Math.min(e-t-3,(o-n)*
.9);function Rs(t){let e=[];for(let n=t.parentElement;n&&!n.matches(".board");n=n.parentElement)/auto|scroll/.test(getComputedStyle(
n).overflow)&&(n.scrollWidth>n.clientWidth+1||n.scrollHeight>n.clientHeight+1)&&e.push(n);return e}function no(t){let e=Ps(),
n=(o,r,a)=>Is(o,r)?[]:[{x:["left","right"],y:["up","down"]}[a][+(o[0]>r[0])]];return t.map(o=>{let r=Rs(o).flatMap(a=>Ls.
flatMap(l=>n(fe(o,l),fe(a,l),l)));return[...n(fe(o,"y"),e,"y"),...r][0]??null})}function Cs(t,e,[n,o]){let r=t.map(({element:h})=>fe(
h,e)),a=t.some(({isNeeded:h})=>h),l=h=>{let m=t.filter((p,f)=>Is(r[f],[n+h,o+h]));return a&&!m.some(({isNeeded:p})=>p)?0:
[...new Map(m.map(({name:p,worth:f})=>[p,f])).values()].reduce((p,f)=>p+f,0)},c=[8,0].flatMap(h=>[...new Set(r.flatMap(([
m,p])=>[Math.floor(m-h-n),Math.ceil(p+h-o)]))].sort((m,p)=>Math.abs(m)-Math.abs(p))),u={shift:0,worth:l(0)};for(let h of c){
let m=l(h);m>u.worth&&(u={shift:h,worth:m})}return u.shift}function de(t){let e=new Map;for(let o of t)for(let r of Rs(o.
element))e.set(r,[...e.get(r)??[],o]);for(let[o,r]of e){let[a,l]=Ls.map(c=>Cs(r,c,fe(o,c)));o.scrollBy({left:a,top:l,behavior:"\
instant"})}let n=Cs(t,"y",Ps());n&&scrollBy({top:n,behavior:matchMedia("(prefers-reduced-motion)").matches?"instant":"sm\
ooth"})}var ro=".board [data-pick=open]",sa=1500,ra=["PageUp","PageDown","Home","End"],ze={picked:.5,lit:1,stake:3},Bs={question:"",
step:"",picked:""},ia={up:"↑",down:"↓",left:"←",right:"→"},Je=-1/0,Ds=!1,Xe=null,Ze=null,tn=class{#t=Bs;forget(){
this.#t=Bs}look(e,n){Ke(),Hs(),Xe=Ds?()=>this.look(e,n):null,Xe||this.#e(e,n.join())}#e({decision:e,optional:n,next_tick_at:o,
steps:r},a){let l=this.#t,c=r[0]?.type??"",u=n||!e&&!!o;if(!e&&!u)return this.forget();let h=u?{question:c,step:c,picked:""}:
{question:e??"",step:c,picked:a};if(h.question===l.question&&h.picked===l.picked)return;let m=Qe(ro,ze.lit),p=Qe(".board\
 [data-in-view]",ze.stake);if(u&&!m.length&&!p.length||(this.#t=h,performance.now()-Je<sa)||c===l.step&&!a&&no(m.map(({element:C})=>C)).
some(C=>!C))return;let f=Qe(".board [data-pick=picked]",ze.picked),[y,b]=m.length?[m,f]:[f,[]];de([...y.map(C=>({...C,isNeeded:!0})),
...b,...p])}};function Qe(t,e){return[...document.querySelectorAll(t)].filter(n=>n.getClientRects().length).map(n=>({element:n,
worth:e,name:t===ro?n.getAttribute("data-target"):n}))}function qs(){let t=Qe(ro,ze.lit),e=no(t.map(({element:a})=>a)),n=new Set(
t.filter((a,l)=>!e[l]).map(({name:a})=>a)),o=t.map((a,l)=>({...a,bearing:e[l]??""})),r=(...a)=>o.filter(({name:l,bearing:c})=>!n.
has(l)&&a.includes(c));return[...r("right"),...r("down"),...r("up","left")]}function aa(t){let[e,...n]=qs();e&&(de([...n,
{...e,isNeeded:!0}]),t.detail||e.element.focus({preventScroll:!0}))}function Hs(){if(!Ze?.isConnected)return;let t=qs(),
e=new Set(t.map(({name:o})=>o)).size,n=v("{count} more lit thing is out of view","{count} more lit things are out of vie\
w",{count:e});Ct(Ze,e>0&&s("button.more-lit",{title:n,"aria-label":n,onclick:aa},v("{count} more","{count} more",{count:e}),
s("span",null,ia[t[0].bearing])))}var Fs=()=>s("div.more",{mounted:t=>Ze=t.appendChild(document.createElement("div"))}),
oo=!1;function $s(){oo||!Ze?.isConnected||(oo=!0,requestAnimationFrame(()=>{oo=!1,Hs()}))}var so=()=>Je=performance.now();
function jt(t){Ds=t,!t&&Xe&&setTimeout(()=>Xe?.(),150)}var la={scroll:$s,resize:$s,wheel:so,touchmove:so,keydown:({key:t})=>ra.
includes(t)?so():t==="Enter"&&(Je=-1/0),click:()=>Je=-1/0,touchstart:()=>jt(!0),touchend:({touches:t})=>jt(t.length>0),touchcancel:()=>jt(
!1),pointerdown:({button:t})=>jt(t===0),pointerup:()=>jt(!1),pointercancel:({pointerType:t})=>t==="touch"||jt(!1)};for(let[
t,e]of Object.entries(la))addEventListener(t,e,{capture:!0,passive:!0});var ca={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},ua=3;function Ws(t){let e=ca[t.key],[n,o]=[t.currentTarget,
t.target];if(!e||t.altKey||o.matches("input, select, textarea"))return;let a=[...n.querySelectorAll(t.shiftKey?"[data-ta\
rget]":"[data-pick=open], [data-pick=picked]")].filter(c=>c.getClientRects().length),l=o===n?a[0]:ha(e,o,a);a.length&&t.
preventDefault(),l?.focus()}function ha([t,e],n,o){let r=Ys(n);return o.flatMap(l=>{let{x:c,y:u}=Ys(l),h=(c-r.x)*t+(u-r.
y)*e,m=Math.abs((c-r.x)*e+(u-r.y)*t);return h>4?[{element:l,distance:h+ua*m}]:[]}).sort((l,c)=>l.distance-c.distance)[0]?.
element}function Ys(t){let{x:e,y:n,width:o,height:r}=t.getBoundingClientRect();return{x:e+o/2,y:n+r/2}}function js(t){let e=t.
parentElement,n=null;e.addEventListener("focusin",()=>n=document.activeElement),new MutationObserver(()=>{n&&!n.isConnected&&
document.activeElement===document.body&&t.focus({preventScroll:!0})}).observe(e,{childList:!0,subtree:!0})}var Vt=class{touched=[];others=[];#t=[];#e={next:new Map,complete:[]};prospects=this.#e;isRace=!1;#n={touched:this.touched,
prospects:this.#e};get lit(){return this.#o?this.#e.next:this.prospects.next}get#o(){return this.isRace&&!this.prospects.
next.size}offer(e,n){this.others=[],this.#t=[];for(let o of e){let r=n(o);r?this.#t.push({action:o,groups:r.map(a=>[a].flat())}):
this.others.push(o)}this.#e=this.#r([]),this.#n={touched:[],prospects:this.#e},this.select(this.touched)}after(e){return e.
length?(e!==this.#n.touched&&(this.#n={touched:e,prospects:this.#r(e)}),this.#n.prospects):this.#e}select(e){this.touched=
e,this.prospects=this.after(e),e.length&&!this.prospects.next.size&&!this.prospects.complete.length&&this.select(e.slice(
0,-1))}stateOf(e){let n=this.prospects.next.has(e.name);return this.#s(e)>=0&&!(n&&e.copy===void 0)?"picked":this.lit.has(
e.name)?"open":this.#e.next.has(e.name)?"other":null}touch(e){let n=this.stateOf(e);n==="picked"?this.select(this.touched.
toSpliced(this.#s(e),1)):n&&this.select(n==="open"&&!this.#o?[...this.touched,e]:[e]);let{next:o,complete:r}=this.prospects;
return n==="open"&&!o.size&&r.length===1?r[0]:null}#s({name:e,copy:n}){return this.touched.findLastIndex(o=>o.name===e&&
o.copy===n)}#r(e){let n={next:new Map,complete:[]};for(let{action:o,groups:r}of this.#t){let a=ma(r,e);a?.length===0&&n.
complete.push(o);for(let l of new Set(a)){let c=n.next.get(l);c?c.push(o):n.next.set(l,[o])}}return n}};function ma(t,e){
let n=t.filter(o=>o.length);for(let{name:o}of e){let r=n[0]?.indexOf(o)??-1;if(r<0)return null;n[0]=n[0].toSpliced(r,1),
n[0].length||n.shift()}return n[0]??[]}var Vs=400,ct=[],pa=0,io=new EventTarget,ao=()=>ct.length>0;function gt(t){ct=[...ct,{sheet:t,key:pa+=1}],d()}function Tt(t,e){
let n=ct.findIndex(o=>o.sheet===t);n<0||(Us(n),t.onPutAway?.(),e?.(),io.dispatchEvent(new Event("change")))}var en=()=>Us(
0);function Gs(){let t=ct.at(-1)?.element?.lastElementChild?.getBoundingClientRect();if(en(),!t)return;let e=n=>n.clientY>=
t.top&&n.clientY<=t.bottom&&n.stopPropagation();addEventListener("click",e,{capture:!0,signal:AbortSignal.timeout(Vs)})}
function lo(){ee(()=>{let t=document.querySelector(".result, .board");document.activeElement===document.body&&t?.focus({
preventScroll:!0})})}function Us(t){let e=ct.slice(t);ct=ct.slice(0,t);for(let{element:n}of e.reverse())n?.close();e.length&&
lo()}addEventListener("hashchange",en);var nn=t=>ct.map(e=>{let{sheet:n,key:o}=e;return s("dialog.sheet",{key:o,class:n.
kind,"aria-label":n.title,mounted:r=>(e.element=r).showModal(),onclose:()=>Tt(n),onclick:r=>r.target===r.currentTarget&&
r.detail<2&&!n.onPutAway&&Tt(n)},s("header",null,s("h2",null,n.title),t),s("div.sheet-body",{tabindex:0,autofocus:!0,role:"\
group","aria-label":n.title},n.body()),s("div.row.sheet-foot",{mounted:n.onPutAway&&fa},n.foot?.()??wt(n)))}),fa=t=>t.animate(
{pointerEvents:["none","none"]},Vs),wt=(t,e=i("Close"),n)=>s("button.primary",{onclick:o=>o.detail<2&&Tt(t,n)},e);var da=".play-area, .action-bar, dialog",zs="[data-pick], button, [role=button]",Ks={ms:400,px:20},ga=450,ut=null,uo=!1,
Qs=!1,co=new Map;function on(){ut&&(ut.hasPlayed=!0)}function wa({detail:t,clientX:e,clientY:n,timeStamp:o}){if(!ut||!t)
return!1;let r=o-ut.at<Ks.ms;return t>1?r||!uo:Qs&&r&&Math.hypot(e-ut.x,n-ut.y)<Ks.px}function ya(t){let e=t.target,n=e.
closest(zs);uo=!(n===ut?.control&&!ut.hasPlayed&&!n?.matches("[data-pick=picked]"))&&wa(t)&&Js(e),uo?Xs(t):ut={control:n,
x:t.clientX,y:t.clientY,at:t.timeStamp,hasPlayed:!1}}function ba(t){let e=t.target;t.repeat&&Gt(t)&&e.closest(zs)&&Js(e)&&
Xs(t)}var Gt=t=>[" ","Enter"].includes(t.key),Js=t=>!!(t.closest(da)&&document.querySelector(".action-bar"));function Xs(t){
t.preventDefault(),t.stopPropagation()}function Zs(){let t=co,e=[...document.querySelectorAll(".action-bar button")];co=
new Map(e.map(n=>[n,n.getBoundingClientRect()]));for(let[n,o]of co)[...t].some(([a,l])=>a!==n&&va(l,o))&&n.matches("[dat\
a-action]")&&n.animate({pointerEvents:["none","none"],opacity:[.5,.8]},ga)}var va=(t,e)=>t.left<e.right&&e.left<t.right&&
t.top<e.bottom&&e.top<t.bottom;addEventListener("pointerdown",t=>Qs=t.pointerType!=="mouse",!0);addEventListener("click",
ya,!0);addEventListener("keydown",ba,!0);function ho(t,{id:e,name:n},o=!1){gt({kind:"reader",title:n,body:()=>[o&&t.reason&&s("p.reason",{role:"status"},t.reason),
t.ask(({card:a})=>a?.(e,t.sight))]})}function ge(t,e){let n=o=>{o.preventDefault(),o.stopPropagation(),ho(t,e,!!o.target.
closest(".board [data-target]"))};return{"data-card":e.id,"aria-haspopup":"dialog",role:"button",tabindex:0,onclick:n,onkeydown:o=>Gt(
o)&&!o.repeat&&n(o)}}var ka=3,xa=300,sn=class{state="unasked";#t=[];#e=new Vt;#n=null;#o=0;#s;constructor(e){this.#s=e}follow(e){if(e.decision!==
this.#n?.decision)this.#r([]);else if(e.version===this.#n.version)return;this.#n=e,this.state=e.decision?"unasked":"know\
n",clearTimeout(this.#o),this.#o=0}async fetch(){let e=this.#n;if(!e||this.state==="coming"||this.state==="known")return;
this.state="coming";let n=await g(`/v1/games/${e.game}/matches/${e.id}/unavailable`).catch(()=>null),o=e===this.#n;n?.decision===
this.#n?.decision&&this.#r(n.items),o&&(this.state=n?"known":"failed"),d()}fetchWhenIdle(){this.state==="unasked"&&(this.#o||=
setTimeout(()=>this.fetch(),xa))}against(e,n){let o=this.#e.after(n).next.get(e)??this.#e.after([]).next.get(e)??[];return mo(
o).slice(0,ka).join(" ")||void 0}get listed(){let e=mo([...this.#e.others,...this.#e.after([]).complete]);return{placeless:e,
placed:mo(this.#t).filter(n=>!e.includes(n))}}#r(e){this.#t=e,this.#e.offer(e,this.#s)}},mo=t=>[...new Set(t.map(({reason:e})=>e))];function tr(t,e,n){let o=t.picker.stateOf(e),r=a=>{a.preventDefault(),a.stopPropagation(),t.touch(e)};return{"data-targe\
t":e.name,"data-pick":o,"data-sent":t.isSentBy(e),"aria-label":n,"aria-pressed":o&&o==="picked",role:o?"button":"group",
tabindex:o==="open"||o==="picked"?0:-1,onclick:o&&r,onkeydown:o&&(a=>Gt(a)&&!a.repeat&&r(a))}}function er(t,e){let n=o=>{
let r=o.target,a=[];for(let c=r.closest("[data-target]");c;c=c.parentElement?.closest("[data-target]")??null){if(c.hasAttribute(
"data-pick"))return;a.push(c.getAttribute("data-target")??"")}let l=!!r.closest("button, summary, a, [role=button]");a.length&&
!l&&o.preventDefault(),t.wonder(a,l)};e.addEventListener("click",n,!0),e.addEventListener("keydown",o=>Gt(o)&&n(o),!0)}async function nr(t,e){return!!(await B(i("Are you sure?"),()=>[s("p.warning",null,e),s("div.row",null,s("button.danger",
{name:"meant",value:"yes"},t),s("button",{autofocus:!0},i("Not now")))]))?.meant}var Ut=class t{picker=new Vt;reasons=new sn(e=>this.#i(e));wondered=null;onAction=()=>{};#t=new Set;#e=new tn;#n=!1;#o={};static async load(e,n){
let o=`/client/games/${e.game}`,[{catalogue:r},a]=await Promise.all([g(`/v1/games/${e.game}/components?hash=${e.components}`),
n?me:import(`${o}/board.js`).catch(or),As(`${o}/board.css`)]);return new t(a,r,e)}constructor(e,n,o){this.drawing=e,this.
sight={match:o,view:o.view,seat:o.seat,names:K(o),catalogue:n,log:[],recent:[],read:r=>ho(this,r),readable:r=>ge(this,r)}}update(e,n,o){
let r=e!==this.sight.match||!this.sight.log.length;e.decision!==this.sight.match.decision&&(this.wondered=null);let a=Math.
max(o,e.forked_from?n[0]?.version??0:-1/0),l=n.slice(n.findLastIndex(c=>c.version<=a)+1);this.sight={...this.sight,match:e,
view:e.view,seat:e.seat,names:K(e),log:n,recent:l},r&&this.#a()}ask(e){try{return e(this.drawing)}catch(n){if(this.drawing===
me)throw n;return this.drawing=or(n),this.#a(),e(this.drawing)}}touch(e){let n=this.picker.touch(e);this.wondered=null,n&&
!this.ask(o=>o.confirms?.(n,this.sight))&&this.play(n,e),d()}async play(e,n){on();let o=pe(this.sight.match,e);if(o&&!await nr(
e.label,o))return this.putDown();if(!Ge(this.sight.match,e))return P({text:i("That move is no longer possible."),isError:!0});
let r=e.type==="undo"?[]:this.ask(l=>l.staysPicked?.(e,this.sight)),a={action:e,touch:n};this.#t.add(a),this.#r(r??[]),await this.
onAction(e),this.#t.delete(a),d()}pickFor(e){this.#r(this.#i(e)?.flat()??[])}putDown(){this.picker.select([]),d()}showAsked(){
this.#e.forget(),d()}wonder(e,n){let o=e.length>0&&this.sight.match.decision;!o&&!this.wondered||(this.wondered=o?{names:e,
after:this.picker.touched,isReadable:n}:null,o&&this.reasons.fetch(),d())}get reason(){let{names:e=[],after:n=[]}=this.wondered??
{};return e.map(o=>this.reasons.against(o,n)).find(Boolean)}isSent(e){return[...this.#t].some(n=>n.action===e)}isSentBy({
name:e,copy:n}){return this.#t.size>0&&[...this.#t].some(({touch:o})=>o?.name===e&&o.copy===n)}get scene(){let{prospects:e,
touched:n,lit:o}=this.picker;return{...this.sight,target:(r,a,l)=>tr(this,{name:r,copy:l},a),leadsTo:r=>o.get(r)??[],whyNot:r=>{
if(!o.has(r))return this.reasons.fetchWhenIdle(),this.reasons.against(r,n)},picked:n.map(({name:r})=>r),putDown:()=>this.
putDown(),ready:n.length?e.complete:[],memory:this.#o,redraw:d,now:H,countdown:Ns}}view(){let{game:e,version:n}=this.sight.
match;return this.#s(),s("section.board",{"aria-label":i("Board"),"data-game":e,"data-version":n,tabindex:0,onkeydown:Ws,
mounted:o=>{js(o),er(this,o)}},this.ask(o=>o.draw(this.scene)))}#s(){this.#n||(this.#n=!0,requestAnimationFrame(()=>{this.#n=
!1,Zs(),requestAnimationFrame(()=>this.#e.look(this.sight.match,this.scene.picked))}))}#r(e){this.picker.select(e.map(n=>({
name:n}))),this.wondered=null,d()}#i(e){return this.ask(n=>n.touches?.(e,this.sight)??null)}#a(){let{match:e}=this.sight,
n=e.actions.filter(o=>o.type!=="undo");this.picker.isRace=e.optional,this.ask(o=>this.picker.offer(n,r=>o.touches?.(r,this.
sight)??null)),this.reasons.follow(e)}};function or(t){return console.error(t),P({text:i("This game's drawing failed, so\
 here is the plain board."),isError:!0}),me}function rn(t,e){let n=Q(t.game),o=()=>[s("div.column",{tabindex:-1,autofocus:!0},Yt(t),e&&Sa(e),Oe(n)),s("small",null,i(
"By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with th\
e arrow keys also reaches dimmed things, and Enter on one says why.")),j(e?.isStopped&&s("button",null,i("Go on with the\
 lessons")))];return s("button.quiet",{onclick:async()=>await B(n.name,o)&&e?.resume()},i("How to play"))}var Sa=t=>[s("\
h3",null,i("The lessons so far")),t.lessons.map(({title:e,text:n})=>s("section.lessons-so-far",null,s("h4",null,e),s("p",
null,n))),s("h3",null,i("The game in brief"))];var rr={off:0,usual:1,slow:1.8},_a=3,[Ta,Ea,Ma,Oa]=[450,22,600,3500],sr={bank:3*3600,decision:600},ir=()=>Object.hasOwn(
rr,O("pace"))?O("pace"):"usual",Et=()=>rr[ir()];function ar(t){let e=n=>{D("pace",n.target.value),t()};return T(i("Pace \
of others' moves"),F({value:ir(),onchange:e},[["slow",w("pace","Slow")],["usual",w("pace","Usual")],["off",w("pace","At \
once")]]),!Et()&&i("Scorings then wait behind a button."))}function Mt(t){let e=t.filter(({text:r,weight:a})=>r&&a!=="mi\
nor"),o=[...new Set([...e.filter(({weight:r})=>r==="major"),...e])].slice(0,_a);return e.filter(r=>o.includes(r))}function po(t){
let e=t.reduce((o,{text:r})=>o+r.length,0),n=t.some(({weight:o})=>o==="major")?Ma:0;return Math.min(Oa,Ta+e*Ea+n)*Et()}var yt=t=>!t.
result&&!!(t.decision&&t.optional||t.next_tick_at);function fo({seat:t,clock:e,clocks:n,clocks_frozen:o,decision:r}){let a=t!==
null&&r&&!o&&n[t]?.deadline,l=e.per_decision_s?sr.decision:sr.bank;return!!(a&&Date.parse(a)-H()<=l*1e3)}var an=t=>yt(t)||
fo(t);var Aa=10,go=()=>O("lessons")??[],lr=t=>go().some(({match:e})=>e===t),ln=class{#t;#e;#n;#o=!1;constructor(e,n){this.#t=new Map(
n.map(l=>[l.id,l]));let o=go().find(({match:l})=>l===e),r=(l=[])=>l.filter(c=>this.#t.has(c)),a=r(o?.due.slice(0,o.read)).
length;this.#e={match:e,due:r(o?.due),read:a,isStopped:o?.isStopped??!1},this.#n=a,this.#r()}get lessons(){return this.#e.
due.flatMap(e=>this.#t.get(e)??[])}get current(){return this.isStopped?void 0:this.lessons[this.#n]}get isStopped(){return this.#e.
isStopped}get hasEarlier(){return this.#n>0}get hasLater(){return this.#n<this.#e.due.length-1}notice(e){let n=this.#e,o=[
...this.#t.values()].filter(a=>!n.due.includes(a.id)&&Na(a,e));if(!o.length)return;let r=o.map(({id:a})=>a);this.#o?(n.read=
Math.max(n.read,this.#n+1),n.due.splice(n.read,0,...r),this.#s(n.read)):(n.due.push(...r),this.#r())}playedOn(){this.#o=
!!this.current}next(){this.#s(this.#n+1)}back(){this.#s(Math.max(0,this.#n-1))}stop(){this.#e.isStopped=!0,this.#s(this.#n)}resume(){
this.#e.isStopped=!1,this.#s(this.#e.due.length)}#s(e){this.#n=Math.min(e,this.#e.due.length),this.#e.read=Math.max(this.#e.
read,this.#n),this.#o=!1,this.#r()}#r(){let e=go().filter(({match:n})=>n!==this.#e.match);D("lessons",[this.#e,...e].slice(
0,Aa))}};function Na(t,e){try{return t.when?.(e)??!0}catch(n){return console.error(n),!1}}var Ca=300,La=100,cr=i("There is no hint just now. Please try again."),Pa=({rated:t,seats:e,seat:n,decision:o,optional:r})=>!!o&&
!r&&!t&&e.every((a,l)=>l===n||a.bot),cn=class{#t;#e;#n=null;constructor(e,n){this.#t=e,this.#e=n}get#o(){return this.#n?.
version===this.#t.sight.match.version?this.#n:null}get isOpen(){return!!this.#o}get selectors(){let e=this.#o?.action;return(e?
this.#r(e):[]).flat().map(n=>`[data-target="${CSS.escape(n)}"]`)}button(){let e=()=>this.isOpen&&!this.#o?.trouble||this.#a();
return Pa(this.#t.sight.match)&&s("button.quiet.hint-button",{onclick:e},i("Hint"))}view(){let e=this.#o;if(!e)return null;
let{action:n,trouble:o}=e,r=n&&L("The hard bot would play: {move}",{move:s("strong",null,n.label)});return s("section.hi\
nt",{key:"hint","aria-label":i("Hint")},s("p",{role:"status",tabindex:-1,class:!n&&!o&&"loading"},r??o??i("The hard bot \
is thinking…")),n&&s("button.hint-play",{onclick:()=>this.#s(n),mounted:Ra},i("Play it")),s("button.quiet",{"aria-labe\
l":i("Dismiss"),onclick:()=>this.close()},"×"))}close(){this.#n?.asking.abort(),this.#n=null,document.activeElement?.closest(
".hint")&&ur()?.focus({preventScroll:!0}),d()}#s(e){this.close(),this.#t.play(e)}#r(e){return this.#t.ask(n=>n.touches?.(
e,this.#t.sight))??[]}#i(e){let n=this.#r(e).slice(0,-1).flat();this.#t.picker.select(n.map(o=>({name:o})))}async#a(){this.
close();let{match:e}=this.#t.sight,n=new AbortController,o=this.#n={version:e.version,asking:n};try{let r=await Ia(e,()=>o===
this.#o,AbortSignal.any([n.signal,this.#e]));o.action=this.#t.sight.match.actions.find(a=>a.label===r),o.action?o===this.#o&&
this.#i(o.action):o.trouble=cr}catch(r){se(r)||(o.trouble=r instanceof A&&r.status===404?cr:vt(r))}d()}};async function Ia({
game:t,id:e,decision:n},o,r){for(let a=0;a<La&&o();a++){let l=await M(`/v1/games/${t}/matches/${e}/hint`,{decision:n},{signal:r});
if(l.status==="done")return l.action?.label;await pt(Ca,r)}}var ur=()=>document.querySelector(".hint-button");function Ra(t){
ur()?.matches(":focus-visible")&&t.parentElement?.querySelector("p")?.focus({preventScroll:!0})}var un=class{#t;#e;#n;#o;#s=0;constructor(e,n,o){this.#t=e,this.#e=n,this.#n=o,this.course=new ln(n.match.id,o.lessons)}keepUp(e){
let{sight:n}=this.#t;if(n===this.#o||!n.log.length)return;let o=this.#e.entries.filter(r=>"yours"in r).length;this.#o&&e&&
o>this.#s&&this.course.playedOn(),this.#o=n,this.#s=o,this.course.notice(n)}view({id:e,title:n,text:o}){let{course:r}=this,
{game:a,seat:l}=this.#e.match,c=x(()=>ae(a,In(this.#n,l))),u=h=>()=>{h(),r.current||document.querySelector(".board").focus(
{preventScroll:!0}),d()};return s("section.lesson",{key:"lesson","aria-label":i("Lesson"),"data-lesson":e},s("div",{role:"\
status"},s("div.lesson-words",{key:e,tabindex:0},s("h2",null,n),s("p",null,o))),e===Pn&&s("button",{onclick:c},i("Learn \
the other side")),s("div.lesson-buttons",null,s("button.quiet",{onclick:u(()=>r.stop())},i("Stop the lessons")),s("butto\
n.quiet",{"aria-disabled":!r.hasEarlier,onclick:u(()=>r.back())},w("lesson","Back")),s("button.lesson-next",{onclick:u(()=>r.
next())},r.hasLater?w("lesson","Next"):i("Got it"))))}};function wo(t,e){let n=new Set(e.length?document.querySelectorAll(`.match :is(${e.join()})`):[]);for(let o of[...document.
querySelectorAll(`[${t}]`),...n])o.toggleAttribute(t,n.has(o))}function yo(t){let e=r=>[...document.querySelectorAll(r)].
filter(a=>a.getClientRects().length),n=e(`.board [${t}]`).map(r=>({element:r,name:r,worth:100,isNeeded:!0})),o=e(".board\
 [data-pick=open]").map(r=>({element:r,name:r,worth:1}));return Ke(),n.length&&de([...n,...o]),n.length>0}var hr="data-taught",mr="data-hinted",Ba=3,hn=matchMedia("(min-width: 62rem)"),mn=class t{#t;#e;#n;#o;#s="";static async load(e,n,{
query:o,signal:r}){let l=n.match.seat!==null&&(o.has("guide")||lr(n.match.id))&&await Pe(Q(n.match.game),e.drawing).catch(
S);return hn.addEventListener("change",d,{signal:r}),new t(e,n,new cn(e,r),l?new un(e,n,l):null)}constructor(e,n,o,r){this.#t=
e,this.#e=n,this.hint=o,this.#n=r}inBar(e){this.#i();let n=!hn.matches&&this.#r();return e?{...e,children:[n,this.hint.view(),
...e.children]}:n}beside(){return hn.matches&&this.#r()}button(){return rn(this.#e.match,this.#n?.course)}#r(){return this.#o&&
this.#n?.view(this.#o)}#i(){this.#n?.keepUp(!!this.#o);let e=yt(this.#e.match),o=hn.matches||!(e||this.hint.isOpen)?this.#n?.
course.current:void 0,r=this.hint.selectors;if(!o&&!this.#o&&!r.length&&!this.#s)return;let a=o!==this.#o||r.join()!==this.#s;
this.#o=o,this.#s=r.join(),queueMicrotask(()=>{wo(hr,o?.about&&!r.length?[o.about]:[]),wo(mr,r)}),a&&!e&&this.#a()}async#a(){
for(let e=0;e<Ba;e++)await new Promise(requestAnimationFrame);!yo(mr)&&!yo(hr)&&this.#t.showAsked()}};var $a=15,Da=3*3600,qa=250,pn=!1;function fn(t,e){let{seats:n}=t.sight.match,o=()=>{pn=!pn,d()};return s("div.seating",{
class:[n.length>2&&!pn&&"folded",n.length>4&&"crowded"]},s("ol.players",{"aria-label":i("Players")},n.map((r,a)=>Ha(t,a,
e))),n.length>2&&s("button.quiet.unfold",{"aria-label":i("Players in full"),"aria-expanded":pn,onclick:o},s("svg",{viewBox:"\
0 0 16 16","aria-hidden":!0},s("path",{d:"M3 5.5l5 5 5-5"}))))}function Ha(t,e,n){let{match:o,names:r}=t.sight,{player:a,
left:l}=o.seats[e],c=o.to_act.includes(e),u=n&&e===o.seat,h=n&&!n.result&&n.clocks[e],m=s("bdi",null,r[e]),p=t.ask(f=>f.
seatNote?.(t.sight,e));return s("li.player",{class:[ot(e),c&&"acts",u&&"you",h&&h.time_left_s<=Da&&"short"]},bt(e),s("di\
v.who",null,s("strong.abridged",null,a?s("a",{href:`#/players/${a}`},m):m),s("small.abridged",null,u&&s("span",null,i("Y\
ou")),l&&s("span",null,l==="timeout"?i("Out of time"):i("Resigned")),s("span",null,p)),c&&s("span.unseen",null,i("to act")),
h&&we(n,e)))}function we(t,e){let n=t.clocks[e];if(!n)return null;let o=t.clocks_frozen?null:n.deadline,r=o?pr(o):n.time_left_s;
return s("span.clock",{key:o,role:"timer","data-deadline":o},Zt(r))}var pr=t=>(Date.parse(t)-H())/1e3;function Fa(t,e){Ct(
t,Zt(e)),t.classList.toggle("hurry",e<$a&&t.hasAttribute("data-deadline"))}function fr(t){let e=setInterval(()=>{for(let n of document.
querySelectorAll(".clock[data-deadline]"))Fa(n,pr(n.getAttribute("data-deadline")??""))},qa);t.addEventListener("abort",
()=>clearInterval(e))}function gr({wondered:t,reason:e,reasons:n,picker:o}){return t?e||t.isReadable?e:yr(n)??(o.lit.size?i("That cannot be ch\
osen now. Touch something that is lit."):null):null}function wr({reasons:t}){return s("button.quiet.why",{onclick:()=>{t.
fetch(),B(i("Why can't I…?"),()=>[s("div.column.reasons",{tabindex:-1,autofocus:!0,"aria-live":"polite"},Ya(t)),j()])}},
i("Why can't I…?"))}function Ya(t){let{placeless:e,placed:n}=t.listed;return!e.length&&!n.length?(t.fetchWhenIdle(),s(
"p",null,yr(t)??i("All that you can do now is lit, or has a button."))):[e.length>0&&dr(e),n.length>0&&s("details",{open:!e.
length},s("summary",null,i("Dimmed things on the board, which also say why when touched")),dr(n))]}var dr=t=>s("ul",null,
t.map(e=>s("li",null,e)));function yr({state:t}){return t==="failed"?i("The server cannot be reached."):t==="known"?null:
i("One moment…")}var Wa=12,ja=3600,bo={decision:"",words:""},br=new WeakSet,vr=new WeakMap;function kr(t,e,{tools:n}={}){let{match:o}=t.sight;
return s("section.action-bar",{"aria-label":i("Your actions"),class:[o.decision&&"asked",o.optional&&"racing"]},s("p.rea\
son",{role:"status"},gr(t)??Ua(t,e)),s("div.question",null,s("p.prompt",{role:"status"},Qa(e),Ja(e)||Xa(t)),Ka(e.match),
Fs()),s("div.answers",null,s("div.actions",null,Va(t)),s("div.tools",null,o.decision&&wr(t),n,Ga(t,e))))}function Va(t){
let{decision:e}=t.sight.match,{others:n,prospects:o,touched:r}=t.picker,a=[...o.complete,...n],l=bo.decision===e?bo.words:
"",c=u=>s("button",{key:u.label,class:r.length>0&&o.complete.includes(u)&&"primary","data-action":u.type,"data-sent":t.isSent(
u),onclick:()=>t.play(u)},u.label);return[a.length>Wa&&za(e??"",l,a.length),a.filter(({label:u})=>u.toLowerCase().includes(
l.toLowerCase())).map(c),r.length>0&&s("button.quiet",{onclick:()=>t.putDown()},w("selection","Deselect"))]}function Ga(t,e){
let n=Ue(t.sight.match);n&&br.add(e);let o=()=>{on(),vr.set(e,t.sight.match.version),t.wonder([],!1),d()};return br.has(
e)&&s("button.quiet.undo",{title:n?.label,"aria-disabled":!n,"data-sent":n&&t.isSent(n),onclick:()=>n?t.play(n):o()},i("\
Undo"))}var Ua=({sight:{match:t}},e)=>vr.get(e)===t.version?i("Nothing can be taken back now. A move that shows somethin\
g hidden or asks a rival is final."):null;function Ka(t){let e=t.seat===null?null:t.clocks[t.seat];return e?.deadline&&e.
time_left_s<=ja&&we(t,Number(t.seat))}function za(t,e,n){return s("input",{type:"search","aria-label":i("Search the acti\
ons"),placeholder:v("Search {count} action","Search {count} actions",{count:n}),value:e,oninput:o=>{bo={decision:t,words:o.
target.value},d()}})}function Qa({isConnected:t,outbox:e}){return t?e.wait==="unanswered"&&s("strong.lost",null,i("The s\
erver does not answer. Still trying…")):s("strong.lost",null,i("The connection is lost. Trying again…"))}function Ja({
isConnected:t,outbox:e}){let[n,...o]=e.actions.map(({label:r})=>r);return!n||t&&e.wait==="brief"&&!o.length?null:[s("spa\
n.sending",null,i("Sending: {move}",{move:n})),o.length>0&&s("small.queued",null,i("Then: {moves}",{moves:o}),s("button.\
quiet",{onclick:()=>e.dropWaiting()},i("Do not send")))]}function Xa(t){let{match:e,names:n,log:o}=t.sight;if(e.decision){
let a=t.ask(c=>c.prompt?.(t.scene)),l=t.picker.lit.size?i("Touch something that is lit."):i("Choose an action.");return[
!e.optional&&[s("strong",null,i("Your turn."))," "],a??l]}let r=e.to_act.map(a=>n[a]);return[r.length?i("Waiting for {wh\
o}…",{who:r}):i("Play goes on…"),s("small.latest.abridged",{"aria-hidden":!0},o.at(-1)?.text)]}var Za=6e4;function xr(t){let{seat:e,seats:n,result:o}=t.match;return e!==null&&!o&&!n[e].left&&s("button.quiet",{onclick:()=>tl(
t)},i("Resign"))}async function tl(t){let{at:e,seat:n,to_act:o}=t.match,r=o.some(l=>l!==n)&&H()-Date.parse(e)>Za,a=await B(
i("Resign this match?"),()=>[s("p",null,i("You will rank below all who stay.")),r&&s("p",null,i("If a rival never came t\
o a live match, you can call it off instead, and it counts for nothing.")),j([s("button.danger",null,i("Resign")),r&&s("\
button",{name:"callOff",value:"yes"},i("Call it off"))])]);a&&await t.leave(!!a.callOff)}var el=300,nl=3e3,dn=class{#t=[];wait="brief";#e;#n;constructor(e,n){this.#e=e,this.#n=n}get actions(){return this.#t.map(
({action:e})=>e)}add(e){return new Promise(n=>{if(this.actions.some(o=>Ve(o,e)))return this.wait==="brief"&&(this.wait="\
slow"),n();this.#t.push({action:e,madeOn:this.#e.match,settle:n}),this.#t.length===1&&this.#o()})}dropWaiting(){for(let{
settle:e}of this.#t.splice(1))e();this.#n()}async#o(){for(let e=!0,n=!0;this.#t.length;n=!1){let[o]=this.#t;if(n||this.#r(
o,e))e=await this.#s(o.action);else{e=!1;let r=i("“{move}” was not played, since the match had changed.",{move:o.action.
label});P({text:r,isError:!0})}this.#t.shift()?.settle()}this.#n()}async#s(e){let{version:n}=this.#e.match,o=[setTimeout(
()=>this.#i("slow"),el),setTimeout(()=>this.#i("unanswered"),nl)],r=await this.#e.act(e).then(()=>!0,S);o.forEach(clearTimeout),
this.wait="brief";let{match:a}=this.#e;return!!(r&&a.version===n+1&&(e.type==="undo"||Ue(a)))}#r({action:e,madeOn:n},o){
let{match:r}=this.#e,a=pe(r,e);return!Ge(r,e)||a&&a!==pe(n,e)?!1:n.optional?r.optional:o}#i(e){this.wait=e,this.#n()}};var gn=class{onChange=()=>{};#t;#e=!1;constructor(e,n,o){this.entries=n,this.#t=st.follow(e,{signal:o,after:n.length,isInBackground:()=>document.
hidden});let r=this.#t.state;this.#t.subscribe(a=>{this.entries=n.concat(a.versions);let l=a.versions!==r.versions&&a.match===
r.match&&this.entries.length!==this.match.version;r=a,!l&&!o.aborted&&this.onChange()}),this.#t.until(({connection:a})=>a===
"closed").catch(ol),this.outbox=new dn(this.#t,()=>o.aborted||this.onChange()),Ee(this.#t,o),addEventListener("offline",
()=>this.#n(),{signal:o}),addEventListener("online",()=>this.#o(!0),{signal:o})}get match(){return this.#t.match}get isConnected(){
return!this.#e&&this.#t.state.connection!=="reconnecting"}get isSending(){return this.outbox.actions.length>0}play(e){return this.
outbox.add(e)}leave(e){return(e?this.#t.callOff():this.#t.resign()).catch(S)}#n(){this.#o(!1),g("/v1/games",{retryForMs:0}).
then(()=>this.#o(!0),()=>{})}#o(e){this.#e=!e,this.onChange()}};function ol(t){if(!(t instanceof A&&t.code==="version_ah\
ead"))return S(t);P({text:i("The server lost the last moves of this match. It goes on from before them.")}),dispatchEvent(
new Event("hashchange"))}var sl=1e3,rl=12e4,vo=(t,e)=>lt(Math.round(e)-Math.round(t),{signDisplay:"always"});function Sr(t,e){if(!t.rated||t.seat===
null||!t.result?.ranks)return()=>null;let n=i("Your new rating is on its way…");return al(t,e).then(o=>o??ll(t,e)).then(
o=>n=il(o)).catch(()=>n=i("Your rating cannot be shown just now.")).then(d),()=>s("p.rating",{"aria-live":"polite"},n)}function il({
before:t,after:e,provisional:n}){let o=W(Math.round(e)),r=t===void 0?i("Your rating is now {rating}.",{rating:o}):i("You\
r rating after this match: {rating} ({change}).",{rating:o,change:vo(t,e)});return n?`${r} ${i("It rests on few matches,\
 so it moves fast.")}`:r}async function al({id:t,at:e},n){let o=null;return await nt(`/v1/me/matches/${t}`,sl,n,({rating:r})=>(o=
r,!!r||H()-Date.parse(e)>rl)).catch(r=>{if(!(r instanceof A&&r.code==="match_not_found"))throw r}),o}async function ll({
id:t,game:e,at:n,seats:o,seat:r},a){let l=`/v1/stats/players/${o[Number(r)].player}`,c=new Date(Date.parse(n)+1).toISOString(),
{items:u}=await g(N(`${l}/ratings`,{game:e,since:n,until:c}),{signal:a}),h=u.find(f=>f.match===t);if(h)return{before:h.rating_before,
after:h.rating,provisional:h.provisional};let{rating:m,provisional:p}=(await g(l,{signal:a})).games[e]??{};if(typeof m!=
"number")throw new Error("The match has not been counted yet");return{after:m,provisional:p}}function _r(t,e){if(t.seat===null)return()=>null;let n=null;g(`/v1/me/matches/${t.id}`,{signal:e}).then(({rematch:r})=>n=
r).then(d,()=>{});function o(){let r=I.tables.find(a=>a.rematch_of===t.id||a.id===n?.id);return r?.seat===null?i("Accept\
 the rematch"):r||I.matches.some(({id:a})=>a===n?.match)?i("Go to the rematch"):i("Rematch")}return()=>s("button.primary",
{onclick:x(()=>cl(t))},o())}async function cl(t){try{location.hash=ft(await M(`/v1/matches/${t.id}/rematch`))}catch(e){if(!(e instanceof
A&&e.code==="match_not_found"))throw e;await _t(ul(t))}}function ul({game:t,options:e,clock:n,rated:o,private:r,seats:a,
seat:l}){let c=a.map(({player:u,bot:h},m)=>m===l?"me":u?"open":`bot:${h}`);return{game:t,options:e,clock:n,rated:o,private:r,
seats:c,random_seating:!0}}var hl=12,Tr=new EventTarget;function Ot(t,e,n){let o=t.ask(({report:a})=>a?.(e.event,t.sight)?.body()),r={kind:"report",
title:e.report?.title??e.text,body:()=>o,foot:n&&(()=>n(r)),onPutAway:()=>Tr.dispatchEvent(new CustomEvent("read",{detail:e}))};
gt(r)}var wn=class{waiting=[];isDue=!0;#t;#e;constructor(e,n,o){this.#t=e,this.#e=n;let r=({detail:a})=>this.waiting=this.
waiting.filter(l=>l!==a);Tr.addEventListener("read",r,{signal:o})}gather(e){let n=e.filter(({report:r})=>r&&!r.quiet),o=r=>this.#e.
lines.lastIndexOf(r)>=0;this.waiting=[...new Set([...this.waiting.filter(o),...n])].slice(-hl),this.isDue||=n.length>0}openNext(){
let[e]=this.waiting;this.isDue=!1,Ot(this.#t,e,n=>{let o=this.waiting.filter(r=>r!==e).length;return o?[s("button.quiet",
{onclick:()=>Tt(n)},i("The rest later")),wt(n,v("Next ({count} more)","Next ({count} more)",{count:o}),()=>this.openNext())]:
wt(n,i("Got it"))})}};function Er({names:t},{ranks:e,scores:n},{figures:o,seats:r}){let a=(c,u,h)=>s("tr",{class:h},s("th",{scope:"row"},c),u.
map(m=>s("td.number",null,typeof m=="number"?lt(m):m??"–"))),l=c=>o.filter(u=>u.kind===c&&r.some(h=>h[c][u.key])).map(
({key:u,title:h})=>a(h,r.map(m=>m[c][u]),c));return s("div.scrolls",{class:t.length>2&&"many-seats"},s("p.row.legend",{"\
aria-hidden":!0},t.map((c,u)=>tt(u,c))),s("table.figures",null,s("thead",null,s("tr",null,s("td"),t.map((c,u)=>s("th.num\
ber",{scope:"col"},tt(u,c))))),s("tbody",null,a(w("in a ranking","Place"),(e??[]).map(ve),"total"),l("points"),n.some(Boolean)&&
a(i("Score"),n,"total"),l("numbers"))))}function Mr(t,e,n,o,r){let a=dt(g(`${n}/figures`,{signal:r}),h=>Er(t.sight,o,h)),l=Sr(t.sight.match,r),c=_r(t.sight.match,
r),u={};return()=>{if(u.sight!==t.sight){let h=t.ask(m=>m.breakdown?.(t.sight));u={sight:t.sight,breakdown:h,scorings:gl(
t,e)}}return s("section.result.panel.column",{tabindex:-1,mounted:ml},s("div.verdict",null,s("div",null,s("h2",null,dl(t.
sight,o)),s("p.soft",null,pl(t,o)),l()),s("div.row",null,c(),s("a.button",{href:E({match_url:n},"replay")},i("Replay")))),
o.ranks&&(u.breakdown?[u.breakdown,s("details",null,s("summary",null,i("All figures")),a())]:a()),u.scorings)}}function ml(t){
scrollTo(0,0),t.focus({preventScroll:!0})}function pl(t,{ranks:e,reason:n}){let{sight:o}=t,r=t.ask(({endings:l})=>{let c=l?.[n];
return typeof c=="function"?c(o):c}),a=fl(o);return e?!r&&a.length&&["resignation","timeout"].includes(n)?a.join(" "):[r??
rt(o.match.game).reasons?.[n]??`${q(n)}.`,...a].join(" "):[...a,r??i("It counts for nothing.")].join(" ")}var fl=({match:t,
names:e})=>t.seats.flatMap(({left:n},o)=>{let r=e[o];return n?n==="timeout"?i("{who} ran out of time.",{who:r}):i("{who}\
 resigned.",{who:r}):[]});function dl({names:t,seat:e},{ranks:n}){if(!n)return i("The match was called off");if(St(n))return i(
"The match is a draw");let o=t.filter((r,a)=>n[a]===1);return e!==null&&n[e]===1?o.length>1?i("You share the win"):i("Yo\
u win!"):v("{winners} wins","{winners} share the win",{winners:o,count:o.length})}function gl(t,{lines:e}){let n=e.filter(
({report:o})=>o&&!o.quiet).map(o=>s("button",{"aria-haspopup":"dialog",onclick:()=>Ot(t,o)},o.report?.title));return n.length>
0&&s("details.scorings",null,s("summary",null,i("Every scoring, in order")),s("div.row",null,n))}var wl=/[\p{L}\p{N}]/u;function yn(t,e,{isMarked:n,isRecent:o}){let{id:r,seat:a,text:l,weight:c,report:u}=e;return s("li\
.line",{key:r,class:[c,o&&"recent",a!==null&&ot(a)]},n&&a!==null&&bt(a),t.drawing.card?yl(t,e):l,u&&[" ",s("button.expla\
in",{"aria-haspopup":"dialog","aria-description":u.title,onclick:()=>Ot(t,e)},i("See the scoring"))])}function yl(t,{text:e,
cards:n}){let o=[e],r=[],a=[...new Map(n.map(l=>[l.id,l])).values()];for(let l of a.sort((c,u)=>u.name.length-c.name.length)){
let c=o.findIndex(u=>typeof u=="string"&&Or(l.name,u)>=0);c<0?r.push(l):o=o.toSpliced(c,1,...bl(l,String(o[c])))}return[
o.map(l=>typeof l=="string"?l:s("span.card-name",ge(t,l),l.written)),r.map(l=>[" ",s("span.card-name.chip",ge(t,l),l.name)])]}
function bl({id:t,name:e},n){let o=Or(e,n),r=o+e.length;return[n.slice(0,o),{id:t,name:e,written:n.slice(o,r)},n.slice(r)]}
function Or(t,e){let[n,o]=[t.toLowerCase(),e.toLowerCase()];if(!t||o.length!==e.length)return-1;for(let r=o.indexOf(n);r>=
0;r=o.indexOf(n,r+1))if(!wl.test(o.charAt(r-1)+o.charAt(r+n.length)))return r;return-1}var vl=2,Kt=class{#t=new Map;#e=!1;#n=new WeakMap;#o;#s;constructor(e,n){this.#o=e,this.#s=n}panel(){return s("section.l\
og.panel",null,s("div.row.apart",null,s("h2",null,i("What happened")),this.#r()),s("div.rounds",{tabindex:0,role:"group",
"aria-label":i("Log, newest turn first")},this.#i()))}open(e){let n={kind:"whole-log",title:i("What happened"),body:()=>[
s("div.row.apart.settings",null,e?.(),this.#r()),this.#i()],foot:()=>wt(n)};gt(n)}#r(){let e=o=>{this.#e=o.target.checked,
this.#t.clear(),d()},n=s("input",{type:"checkbox",checked:this.#e,onchange:e});return s("label.tick",null,n,i("Highlight\
s only"))}#i(){let{match:e,recent:n}=this.#o.sight,o=Math.max(2,n[0]?.version??1/0),r=this.#s.rounds.filter(({version:a})=>a<=
e.version);return r.map((a,l)=>{let c=this.#t.get(l)??(this.#e||l>=r.length-vl),u=a.title??this.#a(l),h=()=>a.turns.map(
f=>this.#l(f,u,e.version,o)).reverse();if(!u)return s("div.round",{key:l},h());let m=f=>{f.preventDefault(),this.#t.set(
l,!c),d()},p=()=>s("details.round",{key:l,open:c},s("summary",{onclick:m},u),c&&h());return c?p():this.#c(a,u,p)}).reverse()}#a(e){
let{rounds:n}=this.#s;return n.length===1?"":n[1].title&&!e?i("The start"):i("Part {number}",{number:e+1})}#l(e,n,o,r){let a=e.
lines.findLastIndex(({version:c})=>c<=o)+1,l=e.lines.findLastIndex(({version:c})=>c<r)+1;return this.#c(e,`${a} ${l} ${this.#e}`,
()=>{let{seat:c}=e,u=({text:m,weight:p,report:f})=>m&&m.replace(/\.$/,"")!==n&&(!this.#e||p==="major"||f),h=e.lines.slice(
0,a).filter(u);return h.length>0&&s("div.turn",{key:e.lines[0].id,class:c!==null&&ot(c)},c!==null&&s("h3",null,tt(c,this.#o.
sight.names[c])),s("ol.lines",null,h.map(m=>yn(this.#o,m,{isMarked:m.seat!==c,isRecent:m.version>=r}))))})}#c(e,n,o){return this.#n.
get(e)?.state!==n&&this.#n.set(e,{state:n,view:o()}),this.#n.get(e)?.view}};var kl={match_started:"minor",undone:"minor",time_returned:"minor",seat_left:"major",match_ended:"major"},xl=30,zt=class{version=0;log=[];lines=[];rounds=[];ownMoves=[];#t;#e=new WeakMap;#n=new WeakMap;#o;constructor(e){
this.#t=e}read(e,n){(n.version<this.version||e[0]!==this.#o)&&(Object.assign(this,{version:0,log:[],lines:[],rounds:[],ownMoves:[]}),
this.#o=e[0]);let o=e.slice(this.version,n.version);if(!o.length)return;this.version+=o.length;let r=new Set(o.flatMap(({
events:c})=>c.filter(({type:u})=>u==="undone").map(({version:u})=>u)));r.size&&this.#r(r);let a=o.filter(({version:c})=>!r.
has(c));this.log=this.log.concat(a.flatMap(c=>this.#i(c,e)));let l={...this.#t.sight,match:n,view:n.view,seat:n.seat,log:this.
log,recent:[]};for(let c of a){let u=this.#i(c,e).map((h,m)=>this.#a(h,m,c,l));for(let h of _l(u))this.#l(h)}}between(e,n=1/0){
return this.lines.slice(this.#s(e),this.#s(n))}logUpTo(e){return e>=this.version?this.log:this.log.slice(0,this.#s(e))}#s(e){
return this.lines.findLastIndex(n=>n.version<=e)+1}#r(e){let n=({version:r})=>!e.has(r),o=this.lines.filter(n);Object.assign(
this,{log:this.log.filter(n),lines:[],rounds:[],ownMoves:[]});for(let r of o)this.#l(r)}#i(e,n){let o=this.#n.get(e)??e.
events.map(r=>({...r,text:Sl(r,n),version:e.version}));return this.#n.set(e,o),o}#a(e,n,{version:o,yours:r},a){let l=this.#e.
get(e);if(l)return l;let c=this.#t.ask(p=>p.tells?.(e,a))||{},u=this.#t.ask(p=>p.report?.(e,a))||void 0,h=[c.seat,e.seat,
c.turn].find(p=>p===null||Number.isInteger(p)),m={id:`${o}.${n}`,event:e,version:o,isYours:!!r,text:e.text||(u?.title??""),
seat:h===void 0&&r&&!n?a.seat:h??null,weight:kl[e.type]??c.weight??(u&&!u.quiet?"major":"usual"),cards:c.cards??[],at:c.
at??[],report:u,round:c.round,turn:c.turn,leads:c.leads};return this.#e.set(e,m),m}#l(e){let{version:n,seat:o}=e,r=this.
rounds.at(-1),a=r?.turns.at(-1);e.isYours&&this.ownMoves.at(-1)?.version!==n&&this.ownMoves.push({version:n,turn:a});let l=e.
turn!==void 0||a&&!a.isTold&&Tl(a,e);if((!r||e.round||l&&!r.title&&r.turns.length>=xl)&&(this.rounds.push(r={title:e.round??
null,version:n,turns:[]}),a=void 0),!a||l){let c=e.turn!==void 0;r.turns.push(a={seat:c?e.turn??null:e.round?null:o,isTold:c,
lines:[]})}a.lines.push(e),this.lines.push(e)}};function Sl({type:t,version:e,text:n},o){let r=t==="undone"&&o[e-1]?.events[0]?.
text;return r?i("Taken back: {move}",{move:r}):n}function _l(t){let e=[],n=0;for(let o of t)o.round||o.turn!==void 0?n=e.
push(o):e.splice(o.leads?n++:e.length,0,o);return e}function Tl({seat:t,lines:e},n){let o=e[e.length-1];return t!==null&&
o.version===n.version?!1:n.seat===null?o.isYours&&!n.isYours:n.seat!==t}var El=380,Ml=4e3,Ar=[],Cr=-1/0;for(let t of["wheel","touchmove"])addEventListener(t,()=>Cr=performance.now(),{passive:!0});
var Lr=()=>document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;function bn(){if(Lr())return;let t=Nr();
ee(()=>{for(let o of Ar)o.cancel();let e=new Map,n=[];for(let[o,r]of Nr()){let{element:a}=r,l=t.get(o);if(l||n.push([a,{
opacity:0}]),!l)continue;let c=Ol(r,l);e.set(a,c);let u=a.parentElement?.closest("[data-piece]"),h=u&&e.get(u)||new DOMPoint,
[m,p]=[c.x-h.x,c.y-h.y];Math.hypot(m,p)>=2&&n.push([a,{translate:Al(a,m,p),composite:"add"}])}Ar=n.map(([o,r])=>o.animate(
[{...r,offset:0}],{duration:El,easing:"ease-in-out"}))})}function Nr(){let t=new Map,e=document.querySelector(".board");
for(let n of e?.querySelectorAll("[data-piece]")??[]){let{x:o,y:r,width:a,height:l}=n.getBoundingClientRect(),c=n.getAttribute(
"data-piece"),u=n.parentElement?.closest("svg")??null,h=m=>{let p=m?.getBoundingClientRect()??new DOMRect;return new DOMPoint(
o+a/2-p.x,r+l/2-p.y)};a&&!t.has(c)&&t.set(c,{element:n,onBoard:h(e),picture:u,inPicture:h(u)})}return t}function Ol(t,e){
let n=t.picture&&t.picture===e.picture?"inPicture":"onBoard";return new DOMPoint(e[n].x-t[n].x,e[n].y-t[n].y)}function Al({
parentElement:t},e,n){let{a:o,b:r,c:a,d:l}=t instanceof SVGGraphicsElement&&t.getScreenCTM()?.inverse()||new DOMMatrix;return`${o*
e+a*n}px ${r*e+l*n}px`}function vn(t,e=!0){ee(()=>{for(let o of document.querySelectorAll("[data-news]"))o.removeAttribute(
"data-news");let n=t.flatMap(o=>[...document.querySelectorAll(`.board :is([data-target="${CSS.escape(o)}"], [data-piece=\
"${CSS.escape(o)}"])`)]);for(let o of n)o.setAttribute("data-news","");!e||performance.now()-Cr<Ml||n.findLast(o=>o.getClientRects().
length)?.scrollIntoView({block:"nearest",inline:"nearest",behavior:Lr()?"instant":"smooth"})})}var Nl=2e4,Pr=400,Cl=3e3,Ll=3,Pl={status:"running",result:null,decision:null,optional:!1,actions:[]},kn=class{onChange=()=>{};isPaused=()=>!1;caption=[];#t=new Map;#e=new Set;#n=null;#o=0;#s=0;#r;#i;#a;#l;constructor(e,n,o,r){
this.present=n,this.shown=n,this.#r=n,this.#i=e,this.#a=o,this.#l=r,r.addEventListener("abort",()=>clearTimeout(this.#o))}get isPlaying(){
return this.shown!==this.present}follow(e=this.present){e.version>this.present.version&&(this.#t.set(e.version,e),this.#s=
Nl*Et()),this.present=e;let{decision:n}=this.shown;n&&n===e.decision||!Et()||document.hidden||an(e)?this.skip():n?this.#u(
this.#m()):this.#c()}skip(){this.#p(null),this.#t.clear(),this.caption=[],this.shown=this.#r=this.present}#c(){if(this.#n===
"reading")return this.#f();if(this.#r.version===this.present.version)return this.skip();if(this.isPaused())return this.#p(
null);let e=this.#h();for(let{version:r}of e.slice(0,Ll))this.#d(r);let n=this.#a.version>=this.present.version,o=e.length?
this.#t.get(e[0].version):n&&this.present;o?this.#u(o):this.#n||this.#p("fetching",Cl)}#h(){let e=this.#a.between(this.#r.
version).filter(({isYours:n})=>!n);return[...Map.groupBy(e,({version:n})=>n)].map(([n,o])=>({version:n,caption:Mt(o)})).
filter(({caption:n})=>n.length).slice(-Math.max(1,Math.floor(this.#s/Pr)))}#m(){return this.#t.get(Math.min(...this.#t.keys()))??
this.present}#u(e){let n=this.#a.between(this.#r.version,e.version);this.caption=Mt(n.filter(({isYours:l})=>!l)),this.#r=
e;for(let l of this.#t.keys())l<=e.version&&this.#t.delete(l);let o=this.caption.length?po(this.caption):0,r=this.#h().reduce(
(l,{caption:c})=>l+po(c),o),a=o*Math.min(1,this.#s/(r||1));this.#f(),this.#p(this.shown.decision?null:"reading",Math.max(
Pr,a))}#f(){let e=this.#r;e.version===this.present.version&&!this.caption.length?this.shown=this.present:(this.shown.version!==
e.version||this.shown.decision||this.shown===this.present)&&(this.shown={...e,...Pl})}#p(e,n=0){clearTimeout(this.#o),this.#n=
e,e&&(this.#o=setTimeout(()=>{this.#n=null,this.#s=Math.max(0,this.#s-n),e==="fetching"&&this.#u(this.#m()),this.onChange()},
n))}async#d(e){if(this.#t.has(e)||this.#e.has(e))return;this.#e.add(e);let n=await g(N(this.#i,{version:e}),{signal:this.#l}).
catch(()=>null);!n||e<=this.#r.version||this.#l.aborted||(this.#t.set(e,n),this.onChange())}};function ye(t,e,n){return e===null?($r(t,n).at(-2)?.lines[0].version??1)-1:t.ownMoves.findLast(o=>o.version<=n&&Br(o,e))?.
version??0}function Ir(t,e,n){if(e===null)return ye(t,e,n);let o=$r(t,n).at(-1),a=o&&(o.seat===e||o.isTold&&o.seat===null)?
o.lines[0].version-+!o.isTold:n;return ye(t,e,a)}var Rr=({ownMoves:t},e,n)=>t.filter(o=>o.version>n&&Br(o,e)).map(({version:o})=>o),
Br=({turn:t},e)=>!t?.isTold||t.seat===null||t.seat===e;function $r({rounds:t},e){let n=t.findLastIndex(({version:o})=>o<=
e);return t.slice(Math.max(0,n-1),n+1).flatMap(({turns:o})=>o.filter(({lines:r})=>r[0].version<=e))}var Dr=60,xn=t=>t.filter(({weight:e})=>e==="major");function ko(t,e){let n=xn(t),o=t.findLast(({round:r,turn:a})=>!r&&a===
void 0);return n.findLast(r=>r.seat===e)??n.at(-1)??o??t.at(-1)}function qr(t,e,n,o){let r=xn(n).slice(-Dr),a=n.filter(({
weight:h})=>h!=="major").slice(-Dr),l=h=>s("ol.lines",null,h.map(m=>yn(t,m,{isMarked:!0}))),c=[r.length>0&&l(r),r.length>
0&&a.length>0&&s("h3",null,i("Also")),a.length>0&&l(a),r.length+a.length<n.length&&s("p.soft",null,i("The log has what c\
ame before."))],u={kind:"summary",title:e,body:()=>c,foot:()=>[s("button.quiet",{onclick:()=>Tt(u,o)},i("The whole log")),
wt(u,i("Got it"))]};gt(u)}var Il=3,Sn=class{onChange=()=>{};missed=[];#t=[];#e=null;#n=0;#o=!1;#s=!1;#r=!1;#i=[];#a="";#l;constructor(e,n,o,r){this.#l=
n,this.board=o,this.chronicle=new zt(o),this.log=new Kt(o,this.chronicle),this.reports=new wn(o,this.chronicle,r),this.playback=
new kn(e,n.match,this.chronicle,r),this.playback.isPaused=ao;let a=this.playback.onChange=()=>this.update();r.addEventListener(
"abort",en),io.addEventListener("change",a,{signal:r}),document.addEventListener("visibilitychange",a,{signal:r}),document.
addEventListener("close",a,{signal:r,capture:!0})}update(){let{board:e,chronicle:n,playback:o}=this,r=this.#l.match;n.read(
this.#l.entries,r),yt(r)&&!this.#r&&r.seat!==null&&(Gs(),this.reports.isDue=!0),this.#r=yt(r),o.follow(r);let{shown:a,caption:l}=o;
a.version!==e.sight.match.version&&bn(),(l.length?l!==this.#i:this.#i.length)&&vn(l.flatMap(({at:c})=>c)),this.#i=l,e.update(
a,n.logUpTo(a.version),ye(n,a.seat,a.version)),n.version>=a.version&&this.#c(),this.onChange(),d()}get title(){return this.#s?
i("Since your last turn"):i("The latest moves")}skip(){this.playback.skip(),this.update(),lo()}openLog(){this.log.open(()=>ar(
()=>this.update()))}openSummary(){qr(this.board,this.title,this.missed,()=>this.openLog())}view(){let{present:e}=this.playback,
n=fo(e)&&s("p.row.trouble",null,i("Your clock is running."),we(e,Number(e.seat))),o=this.#t.map(({id:r,text:a})=>s("p",{
key:r},a));return[s("div.unseen.spoken",{"aria-live":"polite"},o),nn(n)]}#c(){let{chronicle:e,reports:n}=this,{seat:o,version:r}=this.
playback.shown,a=this.#e===null||this.#n<this.#e&&!document.hidden;this.#e===null?this.#h():r>this.#e&&(this.#t=Mt(e.between(
this.#e,r))),r!==this.#e&&n.gather(e.between(Number(this.#e),r)),this.#e=r;let l=Ir(e,o,r),c=e.between(Math.max(1,l-1),r).
filter(Rl),u=Rr(e,o,l);if(this.missed=c.filter(h=>h.report||h.seat!==o||!u.includes(h.version)),this.#s=o!==null&&l>0,a&&
this.#s){let h=this.missed.filter(m=>m.version>this.#n&&!m.isYours);this.#o=h.length>=Il||xn(h).length>0}document.hidden||
(this.#n=r),this.#m(),this.#u()}#h(){let{chronicle:e}=this,{shown:n}=this.playback,o=Zn(n),r=n.seat===null?n.version:ye(
e,n.seat,n.version);this.#n=Math.max(o?.seen??0,r),this.#e=Math.max(o?.seen??1,n.seat===null?r:r-1);let a=new Set(o?.waiting);
a.size&&this.reports.gather(e.lines.filter(({id:l})=>a.has(l)))}#m(){let e=Et()&&!an(this.playback.present);e||(this.#o=
!1),!(!e||document.hidden||ao()||document.querySelector("dialog[open]"))&&(this.#o?this.openSummary():this.reports.isDue&&
this.reports.waiting.length&&this.reports.openNext(),this.#o=!1)}#u(){let{result:e,version:n}=this.playback.shown,o=!!e&&
this.#n===n,r={seen:this.#n,waiting:this.reports.waiting.map(({id:a})=>a),sawEnd:o};JSON.stringify(r)!==this.#a&&Es(this.
playback.shown,r),this.#a=JSON.stringify(r)}},Rl=({text:t,weight:e,isYours:n})=>!!t&&(e==="major"||e==="usual"&&!n);function Hr(t){let{playback:e,reports:n}=t,o=n.waiting.length;return Wr(yt(e.present),()=>t.openLog(),e.isPlaying?s("but\
ton.lead.skip",{key:"skip",onclick:()=>t.skip()},i("Skip to the present")):Bl(t),o>0&&s("button.waiting",{"aria-haspopup":"\
dialog",onclick:()=>n.openNext()},v("{count} scoring","{count} scorings",{count:o})))}function Fr(t,e,n){let o=e.between(
e.version-1).filter(({text:l})=>l),r=ko(Mt(o),null)??o[0],a=o.find(({report:l})=>l);return Wr(!1,()=>n.open(),s("p.lead",
{role:"status"},r&&jr(r)),a&&s("button.waiting",{"aria-haspopup":"dialog",onclick:()=>Ot(t,a)},i("Scoring")))}function Yr({
playback:{caption:t}}){return s("section.action-bar.playing",{key:"playing"},t.length?t.map(({id:e,seat:n,text:o,weight:r})=>s(
"p",{key:e,class:r},n!==null&&bt(n),o)):s("p.soft",null,i("Play goes on…")))}var Wr=(t,e,...n)=>s("section.news",{"ari\
a-label":i("News"),class:t&&"stays-put"},n,s("button.open-log",{"aria-haspopup":"dialog",onclick:e},w("of a match","Log")));
function Bl(t){let{board:e,missed:n}=t,o=ko(n,e.sight.seat);return o?s("button.lead.headline",{"aria-haspopup":"dialog",
onclick:()=>t.openSummary()},s("span.words",null,s("small.abridged",null,t.title),jr(o)),n.length>1&&s("span.tag",null,`\
+${lt(n.length-1)}`)):s("p.lead.soft",null,s("span.abridged",null,i("Nothing new")))}var jr=({seat:t,text:e,weight:n})=>s(
"span.abridged",{class:[n,t!==null&&ot(t)]},t!==null&&bt(t),e);async function Vr({parts:[t,e],query:n,signal:o}){let r=`/v1/games/${t}/matches/${e}`,a=await g(r,{signal:o}),[l,c]=await Promise.
all([Ut.load(a,n.has("plain")),z(`${r}/events`,{signal:o})]),u=new gn(a,c.slice(0,a.version),o),h=await mn.load(l,u,{query:n,
signal:o}),m=new Sn(r,u,l,o),p;l.onAction=b=>u.play(b),u.onChange=()=>m.update(),m.onChange=()=>{let{match:b}=l.sight;b.
result&&(p??=Mr(l,m.chronicle,r,b.result,o))},m.update(),fr(o);function f(b){b.key!=="Escape"||document.querySelector("d\
ialog[open]")||(b.preventDefault(),m.playback.isPlaying?m.skip():l.putDown())}addEventListener("keydown",f,{signal:o});let y=()=>m.
playback.isPlaying&&u.isConnected?Yr(m):kr(l,u,{tools:h.hint.button()});return{title:()=>(u.match.decision&&!u.match.optional?
`${w("short","Your turn")} · `:"")+$(t),view:()=>s("div.match",{"data-status":l.sight.match.status,"aria-busy":u.isSending},
s("h1.unseen",null,$(t)),fn(l,u.match),Hr(m),s("div.play-area",null,p?.(),l.view(),h.inBar(!p&&y())),s("aside",null,h.beside(),
m.log.panel(),s("div.row.apart",null,h.button(),xr(u))),m.view())}}function At(t,{range:e,mark:n,hasLongNames:o}={}){let r=e??[0,...t.flatMap(({estimate:{value:h,high:m}})=>[h??0,m??0])],
[a,l]=[Math.min(...r),Math.max(...r)],c=h=>Math.min(100,Math.max(0,100*(h-a)/(l-a||1))),u=(h,m)=>({left:`${c(Math.min(h,
m))}%`,width:`${Math.abs(c(m)-c(h))}%`});return s("ul.bars",{class:o&&"long-names"},t.map(({name:h,estimate:{value:m,low:p,
high:f},words:y,isMuted:b})=>s("li",{class:b&&"muted"},s("span.name",null,h),s("span.track",{"aria-hidden":!0},s("i.bar",
{style:u(0,m??0)}),n!==void 0&&s("i.mark",{style:u(n,n)}),typeof p=="number"&&typeof f=="number"&&s("i.interval",{style:u(
p,f)})),s("span.number",null,y))))}function xo(t,e){let n=Math.max(1,...e.map(({count:r})=>r)),o=Math.ceil(e.length/6);return s(
"ol.columns",{"aria-label":t},e.map(({name:r,count:a},l)=>s("li",{title:i("{column}: {count}",{column:r,count:a}),style:{
"--share":a/n}},s("b",{class:(a===0||e.length>14&&a<n)&&"unseen"},W(a)),s("i"),s("small",{class:l%o>0&&"unseen"},r))))}var $l=6;function Dl(t,e){let n=(e-t||4)/4,o=10**Math.floor(Math.log10(n)),r=[1,2,o<1||o>=10?2.5:5,5,10].map(c=>c*o).find(
c=>c>=n)??n,a=e>1?Math.max(1,r):r,l=Math.floor(t/a);return Array.from({length:Math.max(1,Math.ceil(e/a)-l)+1},(c,u)=>Number(
((l+u)*a).toPrecision(12)))}function Qt({title:t,lines:e,range:n,yWords:o=W,xWords:r=W,cursor:a,onPick:l}){let c=e.flatMap(
k=>k.points),u=n??c.flatMap(({y:k,low:Y,high:En})=>[Y??k,En??k]),h=Dl(Math.min(...u),Math.max(...u)),[m,p]=[Math.min(...c.
map(({x:k})=>k)),Math.max(...c.map(({x:k})=>k))],f=k=>m===p?50:100*(k-m)/(p-m),y=k=>100-100*(k-h[0])/(h[h.length-1]-h[0]),
b=(k,Y)=>`${f(k).toFixed(2)},${y(Y).toFixed(2)}`,C=[...new Set([0,1,2,3,4].map(k=>Math.round(m+(p-m)*k/4)))],Nt=({seat:k,
points:Y})=>{let En=[...Y.map(({x:ht,y:at,high:Mn})=>b(ht,Mn??at)),...Y.map(({x:ht,y:at,low:Mn})=>b(ht,Mn??at)).reverse()],
yi=Math.ceil(Y.length/$l);return s("g",{class:ot(k)},s("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"},s("polyg\
on.band",{points:En.join(" ")}),s("polyline",{points:Y.map(({x:ht,y:at})=>b(ht,at)).join(" ")})),Y.filter((ht,at)=>(Y.length-
1-at)%yi===0).map(({x:ht,y:at})=>s("svg",{x:`${f(ht)}%`,y:`${y(at)}%`},Do(k,0,0,5.5))))};return s("figure.chart",null,s(
"svg.plot",{role:"img","aria-label":t,class:l&&"picks",onclick:l&&(k=>{let Y=k.currentTarget.getBoundingClientRect();l?.(
m+(p-m)*(k.clientX-Y.left)/Y.width)})},h.map(k=>[s("line.grid",{x2:"100%",y1:`${y(k)}%`,y2:`${y(k)}%`}),s("text.y",{x:-8,
y:`${y(k)}%`},o(k))]),C.map(k=>s("text",{x:`${f(k)}%`,y:"100%",dy:20},r(k))),e.map(Nt),a!==void 0&&a>=m&&s("line.cursor",
{x1:`${f(a)}%`,x2:`${f(a)}%`,y2:"100%"})),e.length>1&&s("figcaption.row",null,e.map(({seat:k,name:Y})=>tt(k,Y))))}var ql=8,Hl=864e5,Z=(t,e,...n)=>s("section.panel.column",null,s("header",null,s("h2",null,t),e&&s("small",null,e)),n),Fl=t=>v(
"of {count} match","of {count} matches",{count:t}),Yl=t=>v("of {count} pick","of {count} picks",{count:t}),be=(t,e,n=Fl)=>({
name:t,estimate:e,words:[Lt(e.value)," ",s("small.out-of",null,n(e.total))]}),Gr=t=>t===null?"–":lt(t,{minimumFractionDigits:1,
maximumFractionDigits:1});function Ur({items:t}){if(!t.length)return s("p.soft",null,i("Nobody has played a rated match \
yet. A quick match is rated."));let e=[i("Rating"),i("Played"),i("Won or drawn")].map(n=>s("th.number",{scope:"col"},n));
return[s("div.scrolls",null,s("table.leaders",null,s("thead",null,s("tr",null,s("th",{scope:"col"},"#"),s("th",{scope:"c\
ol"},i("Player")),e)),s("tbody",null,t.map(n=>s("tr",null,s("td",null,n.rank),s("td",null,s("a",{href:`#/players/${n.id}`},
s("bdi",null,qt(n.name))),n.is_bot&&[" ",s("span.tag",null,i("program"))]),s("td.number",null,_o(n)),s("td.number",null,
lt(n.played)),s("td.number",null,Lt(n.win_rate.value))))))),So(t)]}var So=t=>s("small",null,i("The number after ± says h\
ow far off a rating may be."),t.some(e=>e.provisional)&&[" ",i("A rating with ? rests on few matches, and ranks after th\
e others.")]);function _o({rating:t,rating_low:e,rating_high:n,provisional:o}){if(t===null)return w("player","Unrated");
let r=W(Math.round(t));return[s("strong",null,o?i("{rating}?",{rating:r}):r),s("small",null,` ±${Math.round((n-e)/2)}`)]}
var Kr=t=>v("{count} match","{count} matches",{count:t});function zr(t,{items:e}){let n=({players:o,options:r,matches:a,
fair_share:l,sides:c})=>[s("h3.soft",null,[v("{count} player","{count} players",{count:o}),...Ye(t,r),Kr(a)].join(" · ")),
At(c.map(({side:u,wins:h})=>be(rt(t).sides?.[u]??q(u),h)),{range:[0,1],mark:l})];return e.length>0&&Z(i("Which side wins"),
i("A draw counts for every side. The dashed line is a fair share, and the thin lines show how far off a figure may be."),
e.toSorted((o,r)=>r.matches-o.matches).slice(0,6).map(n))}function Qr(t,{matches:e,decisions:n,minutes:o,endings:r}){let a=n.
histogram.map(({start:l,end:c,count:u})=>({name:`${W(l)}${c===null?"+":""}`,count:u}));return e>0&&[Z(i("How matches end"),
null,At(r.map(({name:l,share:c})=>be(rt(t).reasons?.[l]??q(l),c)),{range:[0,1],hasLongNames:!0})),Z(i("How long they las\
t"),v("Matches by their number of decisions. The median is {count} decision and {time}.","Matches by their number of dec\
isions. The median is {count} decisions and {time}.",{count:Math.round(n.median),time:ke(o.median*60,2)}),xo(i("Matches \
by decisions"),a))]}function Jr({points:t,numbers:e}){let o=(t.length?t:e).filter(r=>r.all.count).flatMap(({title:r,winners:a,
losers:l})=>[{name:r,estimate:a,words:Gr(a.value)},{name:s("small",null,i("the others")),estimate:l,words:Gr(l.value),isMuted:!0}]);
return o.length>0&&Z(t.length?i("Where the points come from"):i("What winners do"),i("The winners' mean, and under it th\
at of the others."),At(o))}function Xr({items:t}){let e=(n,o,r)=>({name:o==="winners"?i("Winners"):i("Losers"),seat:r,points:n.
filter(a=>a[o].value!==null).map(a=>({x:a.round,y:a[o].value}))});return t.filter(({rounds:n})=>n.length).map(({title:n,
rounds:o})=>Z(n,i("The mean, round by round."),Qt({title:n,lines:[e(o,"winners",0),e(o,"losers",1)]})))}function Zr(t,{items:e}){
return[...Map.groupBy(e,n=>n.figure)].map(([n,o])=>Z(o[0].title,i("How often each choice won, the most convincing first."),
At(o.slice(0,ql).map(({pick:r,wins:a})=>be(rt(t).picks?.[n]?.[r]??q(r),a,Yl)),{range:[0,1]})))}function ti({matches:t,players:e,
days:n}){let o=new Map(n.map(l=>[l.day,l.matches])),a=Array.from({length:14},(l,c)=>new Date(Date.now()-(13-c)*Hl).toISOString().
slice(0,10)).map(l=>({name:Pt(`${l}T12:00`),count:Number(o.get(l)??0)}));return t>0&&Z(i("The last two weeks"),v("Matche\
s a day. In all, {count} player finished {matches}.","Matches a day. In all, {count} players finished {matches}.",{count:e,
matches:Kr(t)}),xo(i("Matches a day"),a))}function _n(t,e){return dt(g(N("/v1/stats/matches",{...t,limit:10}),{signal:e}),n=>{async function o(){let{items:r,next:a}=await g(
n.next,{signal:e});Object.assign(n,{items:[...n.items,...r],next:a})}return n.items.length?[s("ul.rows.history",null,n.items.
map(r=>jl(r,t.player))),s("div.row.apart",null,s("a",{href:N("/v1/stats/matches",{...t,format:"csv"}),download:"matches.\
csv",hreflang:"en"},i("Download as CSV")),n.next&&s("button",{onclick:x(o)},i("Show older")))]:s("p.soft",null,i("No mat\
ch has been finished yet."))})}function jl(t,e){let n=t.seats,o=e&&n.find(p=>p.player===e),r=p=>Xt(K(t).filter((f,y)=>p(
n[y]))),a=r(p=>p.rank>1),l=o?.rating_after?vo(o.rating_before,o.rating_after):null,{ranks:c}=t.result,u=St(c)?w("result",
"Draw"):i("beat {losers}",{losers:a}),[h,m]=o?[$(t.game),i("with {others}",{others:r(p=>p!==o)})]:[r(p=>p.rank===1),u];return s(
"li",{key:t.id},s("a",{href:E(t,"replay")},s("small.date",null,Pt(t.ended_at)),s("span.what",null,s("strong",null,h),s("\
small",null,m,l&&s("b",null,i("Rating {change}",{change:l})))),s("span.tag",{class:o?.rank===1&&!St(c)&&"urgent"},o?Be(c,
o.seat):i("Replay"))))}async function ei({parts:[t],signal:e}){let n=`/v1/stats/players/${t}`,[o,r]=await Promise.all([g(n,{signal:e}),g(`${n}/\
ratings?limit=200`,{signal:e})]),a=_n({player:t},e),l=_()?.id,c=l&&l!==t?dt(g(`/v1/stats/players/${l}/versus/${t}`,{signal:e}),
Vl):null,u=Object.entries(o.games).filter(([,h])=>h.played);return{title:()=>qt(o.name),view:()=>s("div.page",null,s("he\
ader",null,s("h1",null,s("bdi",null,qt(o.name)),o.is_bot&&[" ",s("span.tag",null,i("program"))]),c?.()),s("div.cards",null,
u.map(([h,m])=>Gl(h,m,r.items.filter(p=>p.game===h))),Z(i("Matches"),i("Private matches count in the totals, but are not\
 listed."),a())))}}function Vl({played:t,wins:e,ties:n,losses:o}){return t>0&&s("p.soft",null,v("You have met in {count}\
 match: you were ahead in {wins}, level in {ties} and behind in {losses}.","You have met in {count} matches: you were ah\
ead in {wins}, level in {ties} and behind in {losses}.",{count:t,wins:e,ties:n,losses:o}))}function Gl(t,e,n){let o=e.rated_matches-
n.length+1,r=n.toReversed().map((a,l)=>({x:o+l,y:a.rating,low:a.rating_low,high:a.rating_high}));return s("section.panel\
.column",null,s("header.row.apart",null,s("h2",null,s("a",{href:`#/stats/${t}`},$(t))),s("span",null,_o(e))),e.rating!==
null&&So([e]),At([be(i("Won or drawn"),e.win_rate)],{range:[0,1]}),r.length>1&&[Qt({title:i("Rating after each rated mat\
ch"),lines:[{name:i("Rating"),seat:0,points:r}]}),s("small",null,i("The rating after each rated match, in a band of its \
uncertainty."))])}var Ul=1e3;async function ni({parts:[t],signal:e}){let n=`/v1/queue/${t}`,o=await g(n,{signal:e});function r(l){return o.
status==="cancelled"?!0:(o=l,o.match_url&&!e.aborted&&location.replace(E(o)),!!o.match_url||o.status==="cancelled")}nt(n,
Ul,e,r).catch(S);function a(){if(o.status==="matched")return s("p.loading",{role:"status"},i("The match is starting…"));
if(o.status==="cancelled")return[s("p",{role:"status"},i("You are no longer in the queue.")),o.reason==="start_failed"&&
s("p.trouble",null,i("The server could not start your match.")),s("a",{href:`#/games/${o.game}?with=queue`},i("Look agai\
n"))];let l=(H()-Date.parse(o.created_at))/1e3;return[s("p.loading",{role:"status"},v("Looking for {count} rival…","Lo\
oking for {count} rivals…",{count:o.players-1})),s("p.soft",null,i("You have waited {time}.",{time:Zt(l)}),o.bots_after_s!==
null&&[" ",i("Bots fill the seats after {time}.",{time:ke(o.bots_after_s)})]),s("small",null,i("The search goes on while\
 you look at other pages.")),s("button",{onclick:x(async()=>r(await Hn(o)))},i("Stop looking"))]}return{title:()=>i("Qui\
ck match"),view:()=>s("div.page.narrow",null,s("section.panel.column.covered.slim",null,it(o.game),s("h1",null,$(o.game)),
Yt(o),a()))}}var Kl=1500;function oi(t,e,n,o){let[r,a]=[`${t}/review`,K(e)],l=null;function c(p){return l=p,d(),p.status==="done"}let u=p=>c(
p)||void nt(r,Kl,n,c).catch(S);g(r,{signal:n}).then(u,p=>p instanceof A&&p.code==="review_not_requested"||S(p));async function h(){
await X(),u(await M(r))}function m(p){if(!l)return s("div.row.apart",null,s("p.soft",null,i("The hard bot can go over ev\
ery decision. A long match takes it a few minutes.")),s("button",{onclick:x(h)},i("Review the match")));if(!l.decisions)
return s("p.loading",{role:"status"},i("The hard bot is going over the match…"));if(!l.decisions.length)return s("p.so\
ft",null,i("Nobody made a move, so there is nothing to judge."));let f=[...l.decisions,...zl(e)],y=f.find(C=>C.version>=
p)??f[f.length-1],b=l.decisions.find(C=>C.version===p);return[Qt({title:i("Each seat's chance of winning, step by step"),
lines:a.map((C,Nt)=>({name:`${C} ${Lt(y.chances[Nt])}`,seat:Nt,points:f.map(Jt=>({x:Jt.version,y:Jt.chances[Nt]}))})),range:[
0,1],yWords:Lt,cursor:p,onPick:o}),s("p.advice",null,b&&Ql(b,a))]}return p=>s("section.review.panel.column",null,s("h2",
null,i("Chance of winning")),m(p))}function zl({result:t,version:e}){let n=t?.ranks?.map(o=>+(o===1));return n?[{version:e,
chances:n.map(o=>o/n.filter(Boolean).length)}]:[]}function Ql({seat:t,played:e,suggested:n},o){let r=({label:c})=>s("em",
null,J!=="en"?c:c.replace(/\bseat (\d+)/g,(u,h)=>o[h]??u)),a=n?n.label===e.label?i("The hard bot agrees."):L("The hard b\
ot prefers {move}.",{move:r(n)}):i("The hard bot would have waited."),l=tt(t,o[t]);return[L("{who} goes on with {move}.",
{who:l,move:r(e)})," ",a]}var Jl=700,Xl=400,Zl={start:"M3 3h2v10H3zM13 3v10L5 8z",back:"M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",play:"M4 2v12l10-6z",
pause:"M3 2h4v12H3zM9 2h4v12H9z",on:"M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",end:"M11 3h2v10h-2zM3 3v10l8-5z"},To=class{#t=new Map;#e=!1;#n=0;playing=null;constructor(e,n,o,r){
this.url=e,this.final=n,this.board=o,this.signal=r,this.chronicle=new zt(o),this.log=new Kt(o,this.chronicle),this.wanted=
{version:1,seat:n.seat}}async goTo(e,n=this.wanted.seat){if(this.wanted={version:Math.min(Math.max(1,Math.round(e)),this.
final.version),seat:n},d(),!this.#e){this.#e=!0;try{for(let o;o!==this.wanted;)await this.#o(o=this.wanted)}finally{this.#e=
!1}}}async playOrPause(){if(this.playing)return this.playing.abort();let{signal:e}=this.playing=new AbortController,n=AbortSignal.
any([e,this.signal]);try{for(this.wanted.version===this.final.version&&await this.goTo(1);!n.aborted&&this.wanted.version<
this.final.version;)await this.goTo(this.wanted.version+1),await pt(Jl,n)}finally{this.playing=null,d()}}async#o({version:e,
seat:n}){let o={signal:this.signal},[r,a]=await Promise.all([g(N(this.url,{version:e,seat:n}),o),this.#t.get(n)??z(N(`${this.
url}/events`,{seat:n}),o)]);this.#t.set(n,a),this.chronicle.read(a,r),Math.abs(e-this.board.sight.match.version)===1&&bn(),
this.board.update(r,this.chronicle.log,e-1),vn(this.chronicle.between(e-1).flatMap(({at:c})=>c),!1);let l=N(E({match_url:this.
url},"replay"),{version:e,seat:n});clearTimeout(this.#n),this.#n=setTimeout(()=>this.signal.aborted||history.replaceState(
null,"",l),Xl),d()}};async function si({parts:[t,e],query:n,signal:o}){let[r,a]=[Q(t),`/v1/games/${t}/matches/${e}`],l=await g(
a,{signal:o});if(!l.result)throw new A(409,"match_running",i("There is no replay until the match has ended."));let c=await Ut.
load(l,n.has("plain")),u=new To(a,l,c,o);await u.goTo(Number(n.get("version"))||1,n.has("seat")?Number(n.get("seat")):l.
seat);let h=oi(a,l,o,p=>u.goTo(p).catch(S));function m({key:p,target:f,altKey:y}){let b={ArrowLeft:-1,ArrowRight:1}[p];b&&
!y&&!f.closest("input, select, dialog")&&u.goTo(u.wanted.version+b).catch(S)}return addEventListener("keydown",m,{signal:o}),
{title:()=>`${w("heading","Replay")} · ${r.name}`,view:()=>s("div.match.replay",null,s("h1.unseen",null,i("Replay of {g\
ame}",{game:r.name})),fn(c),Fr(c,u.chronicle,u.log),s("div.play-area",null,c.view(),tc(u),h(c.sight.match.version)),s("a\
side",null,s("div.panel.column",null,ec(u),s("button.primary",{disabled:u.wanted.version===l.version,onclick:x(()=>nc(u))},
i("Play on from here"))),u.log.panel(),s("div.row.apart",null,rn(l),s("a.button.quiet",{href:E({match_url:a})},i("The re\
sult")))),nn())}}function tc(t){let[{version:e},n]=[t.wanted,t.final.version],o=(r,a,l)=>s("button",{"aria-label":r,title:r,
onclick:()=>l().catch(S)},s("svg",{viewBox:"0 0 16 16",width:16,height:16,fill:"currentColor"},s("path",{d:Zl[a]})));return s(
"section.action-bar.controls",{"aria-label":w("heading","Replay")},s("div.row",null,o(i("To the start"),"start",()=>t.goTo(
1)),o(i("Step back"),"back",()=>t.goTo(t.wanted.version-1)),o(t.playing?i("Pause"):w("a replay","Play"),t.playing?"pause":
"play",()=>t.playOrPause()),o(i("Step on"),"on",()=>t.goTo(t.wanted.version+1)),o(i("To the end"),"end",()=>t.goTo(n))),
s("output",null,`${W(e)} / ${W(n)}`),s("input",{type:"range","aria-label":i("Step"),min:1,max:n,value:e,oninput:r=>t.goTo(
Number(r.target.value)).catch(S)}))}var Eo=t=>K(t).map((e,n)=>[String(n),e]);function ec(t){let{final:e,wanted:n}=t,o=({
target:a})=>t.goTo(t.wanted.version,a.value?Number(a.value):null).catch(S),r=e.seat===null?Eo(e).toSpliced(0,0,["",i("A \
spectator")]):Eo(e);return T(i("Through the eyes of"),F({value:String(n.seat??""),onchange:o},r))}async function nc({final:t,
wanted:{version:e,seat:n}}){let o=await B(i("Play on from here"),()=>[s("p",null,i("A new, unrated match starts from thi\
s position. Whatever nobody had seen is shuffled afresh.")),T(i("You take the place of"),F({name:"seat",value:String(n??
0)},Eo(t))),T(i("Against"),F({name:"rivals",value:"bot:easy"},[...We(Q(t.game)),["open",i("Friends, by a link")]])),j(s(
"button.primary",null,i("Start the match")))]);if(!o)return;let r=t.seats.map((a,l)=>l===Number(o.seat)?"me":o.rivals);await _t(
{game:t.game,seats:r,private:t.private,fork:{match:t.id,version:e}})}async function ii({parts:[t],query:e,signal:n}){let o=Q(t||G[0].id),r={players:e.get("players"),bots:e.get("bots"),rated:e.
get("rated")},a=ri(o.id,r,n);function l(u,h,m){let p=f=>{r[h]=f.target.value,history.replaceState(null,"",N(`#/stats/${o.
id}`,r)),a=ri(o.id,r,n),d()};return T(u,F({value:r[h]??"",onchange:p},m))}let c=Array.from({length:o.max_players-o.min_players+
1},(u,h)=>o.min_players+h);return{title:()=>`${i("Statistics")} · ${o.name}`,view:()=>s("div.page",null,s("h1",null,i("\
Statistics")),s("nav.tabs",{"aria-label":i("Games")},G.map(u=>s("a",{href:`#/stats/${u.id}`,"aria-current":u===o?"page":
null},u.name))),s("div.row.filters",null,c.length>1&&l(i("Players"),"players",[["",w("numbers of players","All")],...c.map(
u=>[u,String(u)])]),l(i("Bots"),"bots",[["",w("with or without bots","All")],["false",i("Without")],["true",i("With")]]),
l(i("Stakes"),"rated",[["",w("matches","All")],["true",w("matches","Rated")],["false",w("matches","Unrated")]])),s("div.\
cards",null,a()))}}function ri(t,e,n){let o=(l,c)=>g(N(`/v1/stats/${l}`,{game:t,...e,...c}),{signal:n}),r=_n({game:t,...e},
n),a=Promise.all([o("leaderboard",{limit:20}),...["sides","lengths","points","series","picks","activity"].map(l=>o(l))]);
return dt(a,([l,c,u,h,m,p,f])=>[Z(i("Leaderboard"),null,Ur(l)),zr(t,c),Qr(t,u),Jr(h),Xr(m),Zr(t,p),ti(f),Z(i("Latest mat\
ches"),null,r())])}var oc=/^(localhost|127(\.\d+){3}|\[::1\])$/,Tn=t=>N(`#/tables/${t.id}`,{code:t.invitation_code});function ai(t){let e=location.
origin+location.pathname+Tn(t);async function n(o){o.currentTarget.previousElementSibling.select();let r=navigator.clipboard?
await navigator.clipboard.writeText(e).then(()=>!0,()=>!1):document.execCommand("copy");P({text:r?i("The link is copied."):
i("The link is selected, ready for you to copy.")})}return s("div.field",null,s("span",null,i("Send this link to your fr\
iends")),s("div.row.invitation",null,s("input",{readonly:!0,"aria-label":i("Invitation link"),value:e}),s("button.primar\
y",{onclick:x(n)},i("Copy"))),oc.test(location.hostname)&&s("small",null,i("This link works only on this computer. For o\
thers, play at the server's network address.")),t.invitation_code&&s("small",null,L("Or tell them the code {code}.",{code:s(
"code",{translate:"no"},t.invitation_code)})))}var sc=1e3,rc={host_left:i("The host has left."),declined:i("The rematch was declined."),expired:i("It stood open for to\
o long."),start_failed:i("The server could not start its match. Please open another.")};async function li({parts:[t],query:e,
signal:n}){let o=`/v1/tables/${t}`,r=e.get("code")?{invitation_code:e.get("code")}:{},a=await g(N(o,r),{signal:n}),l=$(a.
game),c=()=>a.seats.some(({player:y})=>y&&y===_()?.id);function u(y){return(a.status==="open"||y.status!=="open")&&(a=y),
n.aborted?!0:(a.match_url&&c()?location.replace(E(a)):a.invitation_code&&location.hash!==Tn(a)&&location.hash.includes(t)&&
history.replaceState(null,"",Tn(a)),!!a.match_url||a.status==="cancelled")}u(a)||nt(N(o,r),sc,n,u).catch(S);async function h(){
await X(),u(await M(`${o}/join`,r)),U()}async function m(){await(a.host===_()?.id?V("DELETE",o):M(`${o}/leave`)),location.
hash="#/",U()}function p(){let y=a.host===_()?.id,b=a.seats.some(C=>C.reserved_for&&C.reserved_for===_()?.id);return s("\
div.row",null,a.seat===null&&s("button.primary",{onclick:x(h)},b?i("Accept the rematch"):i("Join the table")),y&&!a.rematch_of&&
s("button",{onclick:x(async()=>u(await M(`${o}/fill`,{})))},i("Fill up with bots")),(y||b||a.seat!==null)&&s("button.qui\
et",{onclick:x(m)},y?i("Cancel the table"):b?i("Decline"):i("Leave")))}function f(){return a.status==="started"?c()?s("p\
.loading",{role:"status"},i("The match is starting…")):ic(a):a.status==="open"?[(c()||a.host===_()?.id)&&!a.rematch_of&&
ai(a),p(),!c()&&ci()]:[s("p.trouble",{role:"alert"},i("This table was cancelled.")," ",rc[a.reason]),s("a",{href:"#/"},i(
"Back to the hall"))]}return{title:()=>i("A table of {game}",{game:l}),view:()=>s("div.page.narrow",null,s("section.pane\
l.column.covered.slim",null,it(a.game),s("h1",null,a.rematch_of?i("{game}: a rematch",{game:l}):l),Yt(a),f(),s("ol.bench\
es",{"aria-label":i("Seats"),"aria-live":"polite"},a.seats.map(ac)),a.status==="open"&&s("small",null,xe(a.clock),a.random_seating&&
[" ",i("The seats are drawn by lot at the start.")])))}}var ci=()=>Bt()&&s("small",null,L("Have an account? {link}.",{link:s(
"a",{href:xt()},w("request","Sign in"))}));function ic(t){return[s("p.caution",{role:"alert"},i("This table is full, and\
 its match has started without you."),t.private&&[" ",i("It is private, so it cannot be watched.")]),s("div.row",null,t.
match_url&&!t.private&&s("a.button.primary",{href:E(t)},i("Watch")),s("a.button",{href:`#/games/${t.game}?with=friends`},
i("Open a table of your own"))),ci()]}function ac(t,e,n){let o=t.open?i("Waiting…"):t.player&&t.player===_()?.id&&i("Y\
ou");return s("li",{class:t.open&&"open"},tt(e,K({seats:n})[e]),o&&s("small",null,o))}var Mo=matchMedia("(prefers-color-scheme: dark)");function ui(){document.documentElement.dataset.theme=O("theme")??"",d()}
var hi=()=>O("theme")?O("theme")==="dark":Mo.matches;function lc(){let t=!hi();D("theme",t===Mo.matches?null:t?"dark":"l\
ight"),ui()}document.documentElement.dataset.theme=O("theme")??"";Mo.addEventListener("change",ui);function mi(){let t=_(),
e=I.matches.filter(o=>o.your_turn&&!location.hash.includes(o.id)),n=(o,r,a)=>s("a",{href:o,class:a,"aria-current":location.
hash.startsWith(o)?"page":null},r);return s("header.beam",null,s("a.brand.abridged",{href:"#/","aria-label":i("meadhall:\
 the hall")},s("img",{src:"/client/icon.svg",alt:""}),s("span",null,"meadhall")),s("nav",{"aria-label":i("Main")},e.length>
0&&s("a.your-turn",{href:E(e[0])},w("short","Your turn")," ",s("b",null,e.length)),n("#/stats",i("Statistics")),t?n("#/a\
ccount",s("bdi",null,t.name||i("Account")),"abridged"):n(xt(),w("heading","Sign in")),zo(),s("button.quiet",{"aria-label":i(
"Dark theme"),title:i("Light or dark"),"aria-pressed":hi(),onclick:lc},cc())))}function cc(){return s("svg",{viewBox:"0 \
0 20 20",width:20,height:20,"aria-hidden":!0,fill:"currentColor"},s("circle",{cx:10,cy:10,r:8,fill:"none",stroke:"curren\
tColor","stroke-width":2}),s("path",{d:"M10 2a8 8 0 0 1 0 16z"}))}var pi=()=>s("footer",null,L("All that these pages do,\
 they do through {api}.",{api:s("a",{href:"/docs",hreflang:"en"},i("the public API"))}));var uc=new Map(Object.entries({"":Os,account:ms,games:Ss,match:Vr,players:ei,queue:ni,replay:si,"sign-in":qe,stats:ii,tables:li})),
gi={title:()=>"",view:()=>s("p.loading",{role:"status"},i("One moment…"))},hc=["match_not_found","table_not_found","to\
ken_required"],Ao=gi,wi=0,fi=new AbortController;async function No(){fi.abort();let{signal:t}=fi=new AbortController,[e,
n]=location.hash.slice(2).split("?"),[o,...r]=e.split("/"),a=r.every(l=>/^[\w-]*$/.test(l))&&uc.get(o);Oo(a?gi:di(i("The\
re is no such page.")));for(let l=1;a&&!t.aborted;l++)try{await Jo();let c=await a({parts:r,query:new URLSearchParams(n),
signal:t});return t.aborted||Oo(c)}catch(c){if(t.aborted)return;let u=vt(c),h=c instanceof A&&hc.includes(c.code);if(Oo(
di(ne(c)?i("{trouble} Trying again…",{trouble:u}):u,h)),!ne(c))return;await pt(Qo(l,c.retryAfterS),t)}}function Oo(t){
Ao=t,wi+=1,d()}function di(t,e=!1){return{title:()=>"",view:()=>s("div.page.narrow",null,s("section.panel.column",null,s(
"h1",null,i("This page cannot be shown")),s("p",{role:"alert"},t),s("div.row",null,s("a.button.primary",{href:"#/"},i("B\
ack to the hall")),e&&Bt()&&s("a.button",{href:xt()},i("Sign in")),s("button",{onclick:()=>location.reload()},i("Reload")))))}}
function mc(t){scrollTo(0,0),(document.activeElement===document.body||document.activeElement?.closest(".beam"))&&t.focus(
{preventScroll:!0})}function pc(){return document.title=[Ao.title(),"meadhall"].filter(Boolean).join(" · "),[mi(),cs(),
s("main",{key:wi,tabindex:-1,mounted:mc},Ao.view()),pi(),es(),Uo()]}document.querySelector("meta[name=description]")?.setAttribute(
"content",i("Board games with hidden information, against friends or bots."));addEventListener("hashchange",No);os(t=>{qn(),
(t||_()&&location.hash.startsWith("#/match/"))&&No()});qn();Yo(document.getElementById("app"),pc);No().then(Ko);
