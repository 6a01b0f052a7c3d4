/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const en = `
?=27.7 ??=4 A=-1 AA=-6.4 AAA=-7.9 B=-3.2 BB=-5 C=-0.8 CC=-7.5 D=-0.4 DD=-4.1 DDD=-5.1 E=-0.2 EE=-3.6 EEE=-6.7 F=-3.2
FF=-1.8 G=-3.7 GG=-7.7 GGG=-3.3 HH=-3.6 I=-3.1 II=-8.7 III=-17.5 J=-2.4 K=-0.3 L=-0.6 LL=-7.1 LLL=-6.6 M=-0.7 MM=-4.2
N=-0.3 NN=-6.6 NNN=-7.9 O=-3.8 OO=-6.9 OOO=-4.6 P=-0.9 PP=-2.4 Q=-9.4 R=-0.4 RR=-7.4 RRR=-9.1 S=7.3 SS=1.5 SSS=-3.3
T=-0.8 TT=-6.8 TTT=-6.6 U=-5.5 UU=-14.3 UUU=-12.6 V=-7.7 VV=-9.4 W=-4.3 WW=-6.4 X=1.2 Y=-1.4 YY=-5.1 Z=6 ?A=0.9 AB=0.8
?C=0.9 AC=0.3 BC=-1.8 ?D=1.6 AD=0.6 BD=-0.9 CD=-1.3 ?E=1.2 AE=0.5 BE=0.7 CE=-0.2 DE=2.6 ?F=0.3 AF=-0.9 BF=-1.2 CF=-1.2
DF=-2.6 EF=-0.4 ?G=0.7 AG=0.8 BG=-0.8 CG=-5.4 DG=-0.9 EG=-0.5 FG=-0.5 ?H=1.6 AH=0.8 BH=-0.9 CH=3.1 DH=-1.7 EH=-0.7
FH=-2 GH=0.5 ?I=1.7 AI=0.3 BI=-0.7 CI=0.4 DI=0.9 EI=1.1 FI=0.3 GI=1 HI=-0.1 ?J=-5.3 AJ=1.3 BJ=0.5 CJ=-1.5 DJ=-1.6
EJ=-1.2 FJ=-0.7 GJ=0.3 HJ=0.6 IJ=-0.9 ?K=0.2 AK=0.3 BK=2 CK=0.8 DK=-1.3 EK=-1.4 FK=2.9 GK=-1.8 HK=-0.6 IK=-1.4 JK=0.6
?L=-0.6 AL=1.3 BL=2.1 CL=-0.3 EL=0.3 FL=0.9 GL=0.7 HL=-0.2 IL=0.5 JL=-2.3 KL=-0.1 ?M=0.5 AM=1.4 BM=-0.6 CM=-2.6 DM=0.6
EM=0.8 FM=-1.1 GM=-1.2 HM=0.3 IM=1.8 JM=-2.6 KM=-1.5 LM=-2 ?N=-0.9 AN=-0.3 BN=-1.2 CN=1.1 DN=0.4 EN=0.2 FN=-0.9 GN=2.4
HN=-1.6 IN=1.7 JN=0.3 KN=-1.4 LN=-1 MN=0.4 ?O=1 AO=-0.5 BO=1.5 CO=1.5 DO=0.8 EO=-0.3 FO=0.6 GO=0.3 HO=0.5 IO=0.6
JO=0.7 KO=0.9 LO=0.2 MO=1.4 NO=0.6 ?P=0.2 AP=-0.3 BP=-3 CP=0.2 DP=-1.2 EP=0.9 FP=-2.9 GP=-3.2 HP=1.2 JP=-0.5 KP=0.8
LP=1.1 NP=-2.4 OP=1.2 ?Q=-3.5 AQ=1.1 BQ=-0.6 CQ=-2.7 DQ=-1.1 EQ=-3 FQ=0.4 GQ=-1.2 HQ=1.6 IQ=0.4 JQ=-0.8 KQ=-2.1
LQ=-2.6 MQ=-1 NQ=-1.3 OQ=-3.1 PQ=-2.7 AR=1.5 BR=-0.6 CR=1.4 DR=0.5 ER=2.5 FR=1.8 GR=1.3 HR=0.7 IR=0.4 JR=-2.7 LR=-2.6
MR=0.8 NR=-1.4 OR=-0.1 PR=0.4 QR=-1.8 ?S=-2.5 AS=0.7 BS=0.2 CS=0.3 DS=-1.4 ES=2.4 FS=0.5 GS=0.7 HS=2.9 IS=0.6 JS=0.7
KS=-0.2 LS=0.3 MS=1.5 NS=1.5 OS=1.4 PS=1.5 QS=-0.8 RS=2.1 ?T=-0.5 AT=0.6 BT=-0.2 CT=0.3 DT=-2.6 ET=0.9 FT=0.2 GT=-2.5
HT=0.8 IT=0.7 JT=-1.6 KT=-1.7 LT=-1 MT=-1.2 NT=-0.2 OT=0.5 PT=-0.2 QT=0.7 RT=1.3 ST=2.1 ?U=0.8 AU=-1.1 BU=1 CU=-0.2
DU=-0.2 EU=0.1 FU=1.7 GU=0.1 HU=-2.1 IU=-1.3 JU=3.3 KU=-1.4 LU=-0.2 MU=-0.3 NU=-0.4 OU=0.4 PU=-0.6 QU=12.8 RU=0.3
SU=-0.1 TU=-0.1 ?V=-0.3 AV=1.1 BV=-1 CV=-1.1 DV=-1 EV=2.4 FV=-2.7 GV=-1.3 HV=-2.1 IV=1.2 JV=1 KV=-0.4 LV=0.8 MV=-3.1
NV=0.1 OV=0.6 PV=-3.5 QV=0.1 RV=0.8 SV=-1.1 TV=-0.1 UV=-1.9 ?W=0.2 AW=-0.1 BW=-1.4 CW=-2.7 DW=0.2 EW=0.1 FW=2 GW=-0.6
HW=1.6 IW=-1.4 JW=-2.2 KW=2.1 LW=0.2 MW=-3 NW=-0.7 OW=1.7 PW=-1.9 QW=-0.7 RW=-0.1 SW=0.7 TW=-1.3 UW=-3.1 VW=0.8
?X=-3.7 AX=-0.5 BX=-1.3 CX=-0.7 DX=-0.3 EX=1.3 FX=1.4 GX=-1.4 HX=1.5 IX=0.9 KX=-1.9 LX=-0.9 MX=1.4 NX=-2.7 OX=1
QX=-1.9 RX=-2.1 SX=-3.5 TX=-0.2 UX=0.4 VX=1.5 WX=0.5 ?Y=0.1 AY=-1.7 BY=1.2 CY=1.3 DY=0.3 EY=-1.2 FY=1.2 GY=1 HY=4.1
IY=-2.7 JY=-0.5 KY=1.2 LY=2.4 MY=1.4 PY=2.7 QY=2 RY=0.2 SY=-0.2 TY=1.2 UY=-1.7 VY=1.2 WY=1.7 XY=1.6 ?Z=-4.6 AZ=2
BZ=1.5 CZ=-3.2 DZ=-1.5 EZ=0.1 FZ=0.2 GZ=-1.2 HZ=-0.7 IZ=1.5 KZ=1.6 LZ=-3.4 MZ=-1.1 NZ=-3 OZ=1 PZ=0.4 QZ=-0.1 RZ=-2.1
SZ=-1.4 TZ=-1.6 UZ=-1.8 VZ=-2.2 WZ=-0.4 XZ=-2.5 YZ=-1 0v1c=0.6 0v2c=-0.3 0v3c=-1.8 0v4c=-5 0v5c=-9.6 0v6c=-12.1 1v0c=1
1v1c=1.7 1v2c=2.1 1v3c=1.1 1v4c=-1.1 1v5c=-7.3 2v0c=-0.3 2v1c=2.1 2v2c=3.4 2v3c=3.6 2v4c=1.3 3v0c=-1.2 3v1c=0.2
3v2c=2.4 3v3c=5 4v0c=-5.9 4v1c=-3.6 4v2c=-4 5v0c=-9 5v1c=-4.7 5v2c=-1.4 6v0c=-1.7
`;
