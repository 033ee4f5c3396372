package org.boolfault.strategy;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.boolfault.points.Implicant;
import org.boolfault.points.Need;
import org.boolfault.points.Pair;
import org.boolfault.points.Quota;
import org.boolfault.points.Region;
import org.boolfault.points.Subject;

/** The requirements that are stated on the point classes of the IDNF. */
final class IdnfCriteria {
    private IdnfCriteria() {}

    static <R> List<R> perTerm(Subject subject, Function<Region, R> requirement) {
        var all = new ArrayList<R>();
        for (Implicant term : subject.terms()) {
            all.add(requirement.apply(term.utps()));
        }
        return all;
    }

    static <R> List<R> perLiteral(Subject subject, Function<Region, R> requirement) {
        var all = new ArrayList<R>();
        for (Implicant term : subject.terms()) {
            for (Region nfps : term.nfps()) {
                all.add(requirement.apply(nfps));
            }
        }
        return all;
    }

    static List<Quota> perTermAndLiteral(Subject subject, Function<Region, Quota> quota) {
        List<Quota> all = perTerm(subject, quota);
        all.addAll(perLiteral(subject, quota));
        return all;
    }

    static List<Quota> someOtpsAndRfps(Subject subject) {
        return List.of(
                Quota.logarithmic(subject.classes().otps()),
                Quota.logarithmic(subject.classes().rfps()));
    }

    static List<Need> mutp(Subject subject) {
        return perTerm(subject, Need::spread);
    }

    static List<Need> mnfp(Subject subject) {
        return perLiteral(subject, Need::spread);
    }

    static List<Pair> cutpnfp(Subject subject) {
        return subject.classes().correspondingPairs();
    }

    static List<Need> m2nfp(Subject subject) {
        return twoNfps(subject, Integer.MAX_VALUE);
    }

    static List<Need> ms2nfp(Subject subject) {
        return twoNfps(subject, 1);
    }

    /** They can be many times more than the literals, so each is made when it is asked for. */
    private static List<Need> twoNfps(Subject subject, int reach) {
        record Two(Implicant term, int first, int second) {}
        var places = new ArrayList<Two>();
        for (Implicant term : subject.terms()) {
            for (int first = 0; first < term.size(); first++) {
                for (int second = first + 1; second < term.size() && second - first <= reach; second++) {
                    places.add(new Two(term, first, second));
                }
            }
            Limits.onRequirements(places.size());
        }
        return new AbstractList<>() {
            @Override
            public Need get(int index) {
                Two two = places.get(index);
                return Need.spread(two.term.twoNfps(two.first, two.second));
            }

            @Override
            public int size() {
                return places.size();
            }
        };
    }

    static List<Need> pcutpnfpOrMnfp(Subject subject) {
        var needs = new ArrayList<Need>();
        for (Implicant term : subject.terms()) {
            term.nfps().forEach(nfps -> needs.add(Need.matching(nfps, term.utps())));
        }
        return needs;
    }
}
