var nt=Object.defineProperty;var gt=(t,e)=>{for(var n in e)nt(t,n,{get:e[n],enumerable:!0})};var R="http://www.w3.org/2000/svg",v=["value","checked"],L=new WeakMap,G=new Map;function p(t,e,...n){let{name:o,classes:s}=G.
get(t)??ot(t),l=e?.class?[s,e.class].flat().filter(Boolean).join(" "):s;return{tag:o,props:{...e,class:l||null},children:n}}
function ot(t){let[e,...n]=t.split("."),o={name:e,classes:n.filter(Boolean).join(" ")};return G.set(t,o),o}function xt(t,e){
let n=document.activeElement;T(t,[e]),n!==document.activeElement&&n?.isConnected&&document.activeElement===document.body&&
n.focus({preventScroll:!0})}function T(t,e){let n=L.get(t)??new Map,o=U(e,"",new Map);for(let[d,{node:a}]of n)o.has(d)||
a.remove();let s=new Map,l=t.firstChild;for(let[d,a]of o){let u=n.get(d),m=u?.node??rt(t,a);m===l?l=m.nextSibling:t.insertBefore(
m,l),typeof a=="string"?(m.data!==a&&(m.data=a),s.set(d,{node:m})):(a!==u?.tag&&st(m,a,u?.tag.props),s.set(d,{node:m,tag:a}))}
L.set(t,s)}function U(t,e,n){return t.forEach((o,s)=>{if(Array.isArray(o))U(o,`${e}${s}.`,n);else if(typeof o=="string"||
typeof o=="number")n.set(`${e}${s}`,String(o));else if(o&&typeof o=="object"&&"tag"in o){let l=`${o.tag} ${o.props.key===
void 0?e+s:`#${o.props.key}`}`;for(;n.has(l);)l+="+";n.set(l,o)}}),n}function rt(t,e){return typeof e=="string"?document.
createTextNode(e):e.tag==="svg"||t.namespaceURI===R&&t.localName!=="foreignObject"?document.createElementNS(R,e.tag):document.
createElement(e.tag)}function st(t,{props:e,children:n},o){for(let s in o)s in e||B(t,s,void 0,o[s]);for(let s in e)e[s]!==
o?.[s]&&B(t,s,e[s],o?.[s]);(n.length||L.has(t))&&T(t,n);for(let s of v)s in e&&e[s]!==o?.[s]&&(t[s]=e[s]);o||e.mounted?.(
t)}function B(t,e,n,o){if(!(e==="key"||e==="mounted"||v.includes(e)))if(e.startsWith("on"))o&&t.removeEventListener(e.slice(
2),o),n&&t.addEventListener(e.slice(2),n);else if(e==="style")for(let s in{...o,...n})n?.[s]!==o?.[s]&&t.style.setProperty(
s,n?.[s]??"");else n==null||n===!1&&!e.startsWith("aria-")?t.removeAttribute(e):t.setAttribute(e,n===!0&&!e.startsWith("\
aria-")?"":n)}import{pause as ct}from"/client/generated/meadhall-client.js";var V=history.state??{};history.replaceState(null,"");var b=new Map(V.unsaved),$t=V.kept;function St(t,e){history.replaceState(
{unsaved:[...b],kept:e},"",t),location.reload()}function W(t){if(b.has(t))return b.get(t);try{return JSON.parse(localStorage.
getItem(`meadhall.${t}`)??"null")}catch{return null}}function bt(t,e){try{e===null?localStorage.removeItem(`meadhall.${t}`):
localStorage.setItem(`meadhall.${t}`,JSON.stringify(e))}catch{b.set(t,e)}}var E={language:"en",locale:null,languages:{en:"English"},plurals:"",messages:{}},w=class{constructor(e,n){this.forms=e,
this.inForm=n}toString(){return this.inForm("")}},M=t=>t.charAt(0).toUpperCase()+t.slice(1);function D(t,e){let n;return{
format:o=>(n??=new Intl.ListFormat(t,{type:e})).format(o)}}function _({locale:t,plurals:e,messages:n}){let o=t??"en-GB",
s=new Intl.NumberFormat(o),l=D(o,"conjunction"),d=D(o,"disjunction");function a(r,c,i){let f=Object.hasOwn(n,r)?n[r]:void 0;
if(f===void 0)return{"":at(c)};if(typeof f=="string")return{"":[f]};if(i===void 0)return f[0];let x=Math.abs(i);return f[Number(
e[x<200?x:100+x%100]??f.length-1)]}function u(r,c){return r instanceof w?r.inForm(c):Array.isArray(r)?l.format(r.map(i=>u(
i,c))):typeof r=="number"?s.format(r):String(r)}function m({form:r="",is_capital:c,choices:i,elision:f},x){let O=et=>String(
x instanceof w&&x.forms[et]?.[0]||""),j=i?i[O(r)]??Object.values(i).at(-1):u(x,r),tt=O("elides")&&!i?O("elides")==="yes":
it(j);return(f?.[Number(tt)]??"")+(c?M(j):j)}let g=(r,c)=>new w(r,i=>(r[i]??r[""]).map(f=>typeof f=="string"?f:m(f,c[f.name])).
join("")),F=(r,c={})=>g(a(r,r),c),H=(r,c,i)=>g(a(`${r}\0`,Math.abs(i.count)===1?r:c,i.count),i),P=(r,c,i={})=>g(a(`${r}${c}`,
c),i);return{locale:o,term:F,termCount:H,termIn:P,say:(...r)=>String(F(...r)),sayCount:(...r)=>String(H(...r)),sayIn:(...r)=>String(
P(...r)),sayParts:(r,c)=>a(r,r)[""].map(i=>{if(typeof i=="string")return i;let f=c[i.name];return J(f)?[i.elision?.[0],f]:
m(i,f)}),listed:r=>u(r,""),either:r=>new w({},c=>d.format(r.map(i=>u(i,c)))),number:(r,c)=>c?r.toLocaleString(o,c):s.format(
r)}}var at=t=>t.split(/\{(\w+)\}/).map((e,n)=>n%2?{name:e}:e),J=t=>Array.isArray(t)?t.some(J):Object.hasOwn(Object(t),"t\
ag"),it=t=>/^([aeiouæœ]|y[^aeiou])/i.test(t.normalize("NFD").replace(/\p{M}/gu,""));var lt=[0,300,1e3];async function K(t,e){for(let n of lt){n&&await ct(n);try{let o=await fetch(e?`${t}?lang=${encodeURIComponent(
e)}`:t);if(o.ok)return await o.json()}catch{}}return E}var N=await K("/client/texts.json",new URLSearchParams(location.search).
get("lang")||W("language")),{language:z,languages:jt}=N,Lt=N===E,{locale:A,say:h,sayCount:_t,sayIn:y,sayParts:zt,listed:Nt,
either:At,number:I}=_(N);document.documentElement.lang=z;var ft=async t=>_(z==="en"?E:await K(new URL("texts.json",t),z));var C=["M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z","M0-10 10 0 0 10-10 0z","M-8-8H8V8H-8z","M0-10 10 8H-10z","M-5-8.7H5L10 0 \
5 8.7H-5L-10 0z","M-4-9h8v5h5v8H4v5h-8V4h-5v-8h5z","M0-10 3.2-4 10-3 5 2 6.2 9 0 5.6-6.2 9-5 2-10-3-3.2-4z","M-8-9H8V1Q8\
 7 0 10-8 7-8 1z"],Q=t=>`seat-${t%C.length}`;function Z(t,e=0,n=0,o=10){return p("path.seat-shape",{class:Q(t),d:C[t%C.length],
transform:`translate(${e} ${n}) scale(${o/10})`})}var q=t=>p("svg.seat-mark",{viewBox:"-11 -11 22 22","aria-hidden":!0},
Z(t)),ut=(t,e)=>p("span.seat-name",null,q(t),p("bdi",null,e));var k=48;function mt(t,e){let n={stroke:"#24160c","stroke-width":1.4,"stroke-linejoin":"round","stroke-linecap":"round"},
o=a=>p("path",{fill:a.split(" ",1)[0],d:a.slice(a.indexOf(" ")+1)}),s=p("svg.unseen",{key:"sprites","aria-hidden":!0},p(
"defs",null,Object.entries(e).map(([a,u])=>p("g",{id:`${t}-${a}`,...n},u.map(o))))),l=(a,u=0,m=0,g=k)=>p("use",{href:`#${t}\
-${a}`,transform:`translate(${u} ${m}) scale(${g/k})`});return{sheet:s,sprite:l,icon:(...a)=>p(`svg.${t}-icon`,{viewBox:`\
0 0 ${k} ${k}`,"aria-hidden":!0},a.map(u=>l(u)))}}var pt=t=>M(t.replace(/[_-]/g," ")),Gt=t=>I(t,{useGrouping:"min2"}),Tt=t=>t===null?"–":I(t,{style:"percent"}),dt=y("or\
dinal other","{place}th",{place:""})!=="th",ht=new Intl.PluralRules(dt?A:"en",{type:"ordinal"}),Ut=t=>({zero:y("ordinal \
zero","{place}th",{place:t}),one:y("ordinal one","{place}st",{place:t}),two:y("ordinal two","{place}nd",{place:t}),few:y(
"ordinal few","{place}rd",{place:t}),many:y("ordinal many","{place}th",{place:t}),other:y("ordinal other","{place}th",{place:t})})[ht.
select(t)],X=(t,e)=>I(t,{style:"unit",unit:e,unitDisplay:"long"});function Y(t){let e=Math.max(0,Math.floor(t));return[Math.
floor(e/86400),Math.floor(e/3600)%24,Math.floor(e/60)%60,e%60]}function $(t,e=4){let n=Y(t),[o,s,l,d]=n,a=[X(o,"day"),X(
s,"hour"),h("{minutes} min",{minutes:l}),h("{seconds} s",{seconds:d})],u=n.findIndex(Boolean);return a.filter((m,g)=>n[g]&&
g<u+e).join(" ")||a[3]}var S=t=>$(t).replace(/(\d) /g,"$1 "),Vt=t=>S(t<3600?t:t-t%60);function Wt(t){let[e,n,o,s]=Y(t);
if(e)return h("{days}d {hours}h",{days:e,hours:n});let l=d=>String(d).padStart(2,"0");return`${n?`${n}:${l(o)}`:o}:${l(s)}`}
function Dt({per_decision_s:t,bank_s:e=0,increment_s:n}){return t?h("{time} a decision",{time:$(t)}):n?`${$(e)} + ${$(n)}`:
h("{time} each",{time:$(e)})}function Jt({per_decision_s:t,bank_s:e=0,increment_s:n}){return t?h("Each player has {time}\
 for every decision.",{time:S(t)}):n?h("Each player has {time} for the whole match, and gains {more} with every decision\
.",{time:S(e),more:S(n)}):h("Each player has {time} for the whole match.",{time:S(e)})}var Kt=t=>new Date(t).toLocaleDateString(
A,{day:"numeric",month:"short"});var Zt=(t,e,n=`${e}s`)=>`${t.toLocaleString("en")} ${t===1?e:n}`,qt=t=>new Intl.ListFormat("en-GB").format(t),Xt=t=>`${t}${[
"st","nd","rd"][t-1]??"th"}`;export{gt as a,p as b,xt as c,$t as d,St as e,W as f,bt as g,M as h,z as i,jt as j,Lt as k,A as l,h as m,_t as n,y as o,
zt as p,Nt as q,At as r,I as s,ft as t,pt as u,Gt as v,Tt as w,Ut as x,$ as y,Vt as z,Wt as A,Dt as B,Jt as C,Kt as D,Q as E,
Z as F,q as G,ut as H,mt as I,Zt as J,qt as K,Xt as L};
